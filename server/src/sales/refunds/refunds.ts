/** What is owed is never stored, so it follows the returns, the replacement orders and the payments. */

import { toRupees } from '@haat/shared-contracts/money';
import { SOLD_STATUSES } from '@haat/shared-contracts/orders/order-status';
import type { RefundQuery } from '@haat/shared-contracts/refunds/inputs';
import type { Refund, RefundAmounts } from '@haat/shared-contracts/refunds/refund';
import { sql, type SelectQueryBuilder } from 'kysely';
import { countOf } from '../../platform/database/count';
import { newestFirst } from '../../platform/database/newest-first';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/errors/refusal';
import type { List } from '../../platform/http/lists';
import { sumOf } from '../sum-of';

/** Its amounts are in paise. */
interface RefundRow extends RefundAmounts {
  seq: number;
  id: string;
  order_id: string;
  buyer_name: string;
  upi_id: string | null;
  created_at: number;
  paid_at: number | null;
  reference: string | null;
}

/** A cancelled or rejected replacement has spent nothing. */
const REFUNDS = sql<RefundRow>`(
  select amounts.*, value - exchanged - paid as owed from (
    select back.seq, back.id, back.order_id, back.created_at, orders.buyer_name, request.upi_id,
      payment.paid_at, payment.reference,
      (select cast(sum(taxable_paise + tax_paise) as bigint) from return_lines where return_id = back.id) as value,
      coalesce(replacement.credit_paise, 0) as exchanged,
      coalesce(payment.amount_paise, 0) as paid
    from order_returns as back
    join orders on orders.id = back.order_id
    left join refund_payments as payment on payment.return_id = back.id
    left join return_requests as request on request.return_id = back.id
    left join orders as replacement
      on replacement.id = request.replacement_id and replacement.status in (${sql.join(SOLD_STATUSES)})
  ) as amounts
)`.as('refunds');

export function selectRefunds(
  db: Db,
  orderId?: string,
): SelectQueryBuilder<{ refunds: RefundRow }, 'refunds', object> {
  const all = db.selectFrom(REFUNDS) as unknown as SelectQueryBuilder<
    { refunds: RefundRow },
    'refunds',
    object
  >;
  return orderId ? all.where('order_id', '=', orderId) : all;
}

function amountsInRupees({ value, exchanged, paid, owed }: RefundAmounts): RefundAmounts {
  return {
    value: toRupees(value),
    exchanged: toRupees(exchanged),
    paid: toRupees(paid),
    owed: toRupees(owed),
  };
}

function toRefund(row: RefundRow): Refund {
  return {
    _id: row.id,
    orderId: row.order_id,
    buyerName: row.buyer_name,
    ...amountsInRupees(row),
    upiId: row.upi_id ?? '',
    returnedAt: new Date(row.created_at).toISOString(),
    paidAt: row.paid_at === null ? null : new Date(row.paid_at).toISOString(),
    reference: row.reference ?? '',
  };
}

export async function findRefunds(db: Db, returnIds: string[]): Promise<Refund[]> {
  if (returnIds.length === 0) return [];
  return (await selectRefunds(db).selectAll().where('id', 'in', returnIds).execute()).map(toRefund);
}

export async function getRefund(db: Db, returnId: string): Promise<Refund> {
  const [refund] = await findRefunds(db, [returnId]);
  if (!refund) throw notFound('refund');
  return refund;
}

export function refundList(db: Db, { state, order }: RefundQuery): List<RefundRow, Refund> {
  const all = selectRefunds(db, order);
  const matching = state ? all.where(state, '>', 0) : all;
  return {
    order: 'newest',
    count: () => countOf(matching),
    rows: newestFirst(matching.selectAll()),
    present: (rows) => rows.map(toRefund),
  };
}

export async function refundTotals(db: Db, orderId?: string): Promise<RefundAmounts> {
  const sums = (['value', 'exchanged', 'paid', 'owed'] as const).map((column) =>
    sumOf(sql.ref(column)).as(column),
  );
  return amountsInRupees(await selectRefunds(db, orderId).select(sums).executeTakeFirstOrThrow());
}
