/** What is on record against a buyer: rejected parcels and blocks, each found by account or by mobile number. */

import type { BuyerWarning, Order } from '@haat/shared-contracts/orders/order';
import { mobileKeyOf } from '@haat/shared-contracts/text/digits';
import { sql, type ExpressionBuilder, type Expression, type SqlBool } from 'kysely';
import { groupBy } from '../../../platform/database/rows';
import type { Db, Row, Tables, Trx } from '../../../platform/database/tables';

export interface Buyer {
  buyerId: string;
  mobile: string;
}

export type RejectionChange = Buyer & { change: number };

type BuyerTable = 'rejected_parcels' | 'buyer_blocks';

export function buyerOf(order: Order): Buyer {
  return { buyerId: order.orderBy._id, mobile: order.shippingAddress.mobile };
}

function matchesAnyBuyer(eb: ExpressionBuilder<Tables, BuyerTable>, buyers: Buyer[]): Expression<SqlBool> {
  const ids = [...new Set(buyers.map(({ buyerId }) => buyerId))];
  const keys = [...new Set(buyers.map(({ mobile }) => mobileKeyOf(mobile)))].filter(Boolean);
  return eb.or([eb('buyer_id', 'in', ids), ...(keys.length > 0 ? [eb('mobile_key', 'in', keys)] : [])]);
}

function matchesBuyer({ buyerId, mobile }: Buyer): (row: Row<BuyerTable>) => boolean {
  const key = mobileKeyOf(mobile);
  return (row) => row.buyer_id === buyerId || (key !== '' && row.mobile_key === key);
}

export function blocksOn(db: Db, buyers: Buyer[]): Promise<Row<'buyer_blocks'>[]> {
  return db
    .selectFrom('buyer_blocks')
    .selectAll()
    .where((eb) => matchesAnyBuyer(eb, buyers))
    .execute();
}

/** Nothing is recorded of a deleted account. */
export async function countRejections(trx: Trx, changes: RejectionChange[]): Promise<void> {
  if (changes.length === 0) return;
  const activeUsers = await trx
    .selectFrom('users')
    .select('id')
    .where('id', 'in', [...new Set(changes.map(({ buyerId }) => buyerId))])
    .where('deleted_at', 'is', null)
    .execute();
  const byBuyer = groupBy(changes, ({ buyerId }) => buyerId);
  const rows = activeUsers.flatMap(({ id }) =>
    [...groupBy(byBuyer.get(id) ?? [], ({ mobile }) => mobileKeyOf(mobile))].map(([key, own]) => ({
      buyer_id: id,
      mobile_key: key,
      parcels: own.reduce((sum, { change }) => sum + change, 0),
    })),
  );
  if (rows.length === 0) return;
  await trx
    .insertInto('rejected_parcels')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['buyer_id', 'mobile_key'])
        .doUpdateSet({ parcels: sql`rejected_parcels.parcels + excluded.parcels` }),
    )
    .execute();
}

/** Looks up those buyers' records, and returns the function that gives each one's. */
export async function warningsOn(db: Db, buyers: Buyer[]): Promise<(buyer: Buyer) => BuyerWarning> {
  const blocks = await blocksOn(db, buyers);
  const rejections = await db
    .selectFrom('rejected_parcels')
    .selectAll()
    .where((eb) => matchesAnyBuyer(eb, buyers))
    .execute();
  return (buyer) => {
    const theirs = matchesBuyer(buyer);
    const rejectedParcels = rejections.filter(theirs).reduce((sum, { parcels }) => sum + parcels, 0);
    return { rejectedParcels, blocked: blocks.some(theirs) };
  };
}

/** For the shop's staff only. An order whose buyer has a clean record is left as it is. */
export async function withWarnings(db: Db, orders: Order[]): Promise<Order[]> {
  if (orders.length === 0) return [];
  const warningOf = await warningsOn(db, orders.map(buyerOf));
  return orders.map((order) => {
    const buyerWarning = warningOf(buyerOf(order));
    return buyerWarning.rejectedParcels > 0 || buyerWarning.blocked ? { ...order, buyerWarning } : order;
  });
}

/**
 * Erases a deleted user's rejections, which hold mobile numbers, and refund notes, which may hold a UPI id.
 * A block stays until it is lifted, so that a new account cannot avoid it.
 */
export async function forgetBuyer(trx: Trx, userId: string): Promise<void> {
  await trx.deleteFrom('rejected_parcels').where('buyer_id', '=', userId).execute();
  await trx
    .updateTable('order_returns')
    .set({ refund_note: '' })
    .where('order_id', 'in', trx.selectFrom('orders').select('id').where('buyer_id', '=', userId))
    .execute();
}
