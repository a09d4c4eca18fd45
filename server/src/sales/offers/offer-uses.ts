/** An offer's row is locked after the order counts and before a document's number, which rules out a deadlock. */

import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { mobileKeyOf } from '@haat/shared-contracts/text/digits';
import type { Dialect } from '../../platform/database/dialect';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { readOrderTerms } from '../orders/order-terms';
import { countOrdersOf } from './open-offers';

/** Keeps out other orders by this mobile while its uses are counted. Take it before the order counts. */
export function lockUsesOf(trx: Trx, dialect: Dialect, mobile: string): Promise<void> {
  return dialect.lock(trx, `offers for ${mobileKeyOf(mobile)}`);
}

/** For an order about to be reopened, whose buyer may have used its offer again since. */
export async function requireBuyerHasUse(trx: Trx, dialect: Dialect, order: Order): Promise<void> {
  if (!order.offer) return;
  const { _id, code, title } = order.offer;
  const row = await trx.selectFrom('offers').selectAll().where('id', '=', _id).executeTakeFirst();
  const limit = row?.first_order_only ? 1 : row?.max_uses_per_buyer;
  if (!limit) return;
  const { mobile } = order.shippingAddress;
  await lockUsesOf(trx, dialect, mobile);
  const counts = await countOrdersOf(trx, { buyerId: order.orderBy._id, mobileKey: mobileKeyOf(mobile) });
  if ((counts.get(_id) ?? 0) >= limit) {
    throw new Refusal(
      409,
      `The buyer has no use of the offer ${code ?? title} left, so the order cannot be reopened`,
    );
  }
}

/** False if the offer has no use left, or has been deleted. */
export async function takeUse(trx: Trx, offerId: string): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('offers')
    .set((eb) => ({ uses: eb('uses', '+', 1) }))
    .where('id', '=', offerId)
    .where((eb) => eb.or([eb('max_uses', 'is', null), eb('uses', '<', eb.ref('max_uses'))]))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

async function releaseUse(trx: Trx, offerId: string): Promise<void> {
  await trx
    .updateTable('offers')
    .set((eb) => ({ uses: eb('uses', '-', 1) }))
    .where('id', '=', offerId)
    .execute();
}

/** Takes the offer off a locked, open order whose lines no longer qualify, and gives its use back. */
export async function dropOffer(trx: Trx, orderId: string): Promise<void> {
  const { offer, ...rest } = await readOrderTerms(trx, orderId);
  if (!offer) return;
  await trx
    .updateTable('orders')
    .set({ offer_id: null, terms: JSON.stringify(rest) })
    .where('id', '=', orderId)
    .execute();
  await releaseUse(trx, offer._id);
}

/** An order holds its offer's use for as long as it holds its stock. */
export async function settleUses(trx: Trx, orders: Order[], status: OrderStatus): Promise<void> {
  const { holdsStock } = STATUS_RULES[status];
  const offers = orders
    .filter((order) => STATUS_RULES[order.orderStatus].holdsStock !== holdsStock)
    .flatMap((order) => order.offer ?? [])
    .sort((a, b) => a._id.localeCompare(b._id));
  for (const { _id, code, title } of offers) {
    if (!holdsStock) {
      await releaseUse(trx, _id);
    } else if (!(await takeUse(trx, _id))) {
      const exists = await trx.selectFrom('offers').select('id').where('id', '=', _id).executeTakeFirst();
      if (exists)
        throw new Refusal(409, `The offer ${code ?? title} has no use left, so the order cannot be reopened`);
    }
  }
}
