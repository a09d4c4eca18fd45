/** An offer's row is locked after the order counts and before a document's number, which rules out a deadlock. */

import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';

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

/** An order holds its offer's use for as long as it holds its stock. */
export async function settleUses(trx: Trx, orders: Order[], status: OrderStatus): Promise<void> {
  const { holdsStock } = STATUS_RULES[status];
  const offers = orders
    .filter((order) => STATUS_RULES[order.orderStatus].holdsStock !== holdsStock)
    .flatMap((order) => order.offer ?? [])
    .sort((a, b) => a._id.localeCompare(b._id));
  for (const { _id, code, title } of offers) {
    if (!holdsStock) {
      await trx
        .updateTable('offers')
        .set((eb) => ({ uses: eb('uses', '-', 1) }))
        .where('id', '=', _id)
        .execute();
    } else if (!(await takeUse(trx, _id))) {
      const exists = await trx.selectFrom('offers').select('id').where('id', '=', _id).executeTakeFirst();
      if (exists)
        throw new Refusal(409, `The offer ${code ?? title} has no use left, so the order cannot be reopened`);
    }
  }
}
