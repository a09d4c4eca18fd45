/** Each order's cash: what was due, against what has reached the shop. It is worked out on reading, so it cannot drift. */

import type { CashState, CashTotals, OrderCash, Payment } from '@haat/shared-contracts/cash/cash';
import { toRupees } from '@haat/shared-contracts/money';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { countOf } from '../../platform/database/count';
import { DAY_MS, indiaDate, startOfIndiaDate } from '../../platform/database/india-time';
import { batchesOf, groupBy } from '../../platform/database/rows';
import type { Db, Row, Tables } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';
import { matchesOrder } from '../orders/orders';

/** Held by whatever adds or removes payments, so that none is recorded twice. */
export const CASH_LOCK = 'cash-payments';

type Priced = Pick<Row<'orders'>, 'status' | 'total_paise' | 'tax_paise' | 'credit_paise'>;
type CashRow = Row<'orders'> & { due: number; paid: number; delivered_at: number | null };

export function duePaise({ status, total_paise, tax_paise, credit_paise }: Priced): number {
  return STATUS_RULES[status].holdsStock ? total_paise + tax_paise - credit_paise : 0;
}

const DUE = sql<number>`(case when status in ('Cancelled', 'Rejected') then 0 else total_paise + tax_paise - credit_paise end)`;
export const PAID = sql<number>`cast(coalesce(
  (select sum(amount_paise) from cash_payments where cash_payments.order_id = orders.id), 0) as bigint)`;
const DELIVERED_AT = sql<number | null>`coalesce(reported_delivery_at,
  (select min(created_at) from order_history where order_id = orders.id and order_history.status = 'Delivered'))`;
/** An exchange's replacement may have nothing to collect, and is then left out. */
const HAS_CASH = sql<SqlBool>`((status = 'Delivered' and ${DUE} > 0) or ${PAID} <> 0)`;
const STATE = sql<CashState>`(case when ${PAID} = ${DUE} then 'paid' when ${PAID} > ${DUE} then 'overpaid'
  when ${PAID} = 0 then 'owed' else 'short' end)`;

function stateOf({ due, paid }: CashRow): CashState {
  if (paid >= due) return paid === due ? 'paid' : 'overpaid';
  return paid === 0 ? 'owed' : 'short';
}

/** The orders that have cash and meet the condition, with their figures. */
export function cashRows(
  db: Db,
  condition: RawBuilder<SqlBool>,
): SelectQueryBuilder<Tables, 'orders', CashRow> {
  return db
    .selectFrom('orders')
    .selectAll()
    .select([DUE.as('due'), PAID.as('paid'), DELIVERED_AT.as('delivered_at')])
    .where(HAS_CASH)
    .where(condition);
}

export function owedUpTo(date: string): RawBuilder<SqlBool> {
  return sql`${PAID} = 0 and ${DELIVERED_AT} < ${startOfIndiaDate(date) + DAY_MS}`;
}

export async function paymentsOf(db: Db, orderIds: string[]): Promise<Map<string, Row<'cash_payments'>[]>> {
  const rows: Row<'cash_payments'>[] = [];
  for (const batch of batchesOf(orderIds, 500))
    rows.push(
      ...(await db
        .selectFrom('cash_payments')
        .selectAll()
        .where('order_id', 'in', batch)
        .orderBy('seq')
        .execute()),
    );
  return groupBy(rows, (row) => row.order_id);
}

export function toPayment(row: Row<'cash_payments'>): Payment {
  const { id, amount_paise, paid_on, batch, utr, created_at } = row;
  return { _id: id, amount: toRupees(amount_paise), paidOn: paid_on || indiaDate(created_at), batch, utr };
}

function daysSince(instant: number): number {
  return (startOfIndiaDate(indiaDate(Date.now())) - startOfIndiaDate(indiaDate(instant))) / DAY_MS;
}

async function present(db: Db, rows: CashRow[]): Promise<OrderCash[]> {
  const payments = await paymentsOf(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => ({
    _id: row.id,
    buyer: row.buyer_name,
    courier: row.courier,
    trackingNumber: row.tracking_number,
    state: stateOf(row),
    due: toRupees(row.due),
    paid: toRupees(row.paid),
    deliveredAt: row.delivered_at === null ? null : new Date(row.delivered_at).toISOString(),
    ageDays: row.delivered_at === null ? null : daysSince(row.delivered_at),
    payments: (payments.get(row.id) ?? []).map(toPayment),
  }));
}

/** Money that is missing is chased oldest first. Any other list has the newest order first. */
export function cashList(
  db: Db,
  state: CashState | undefined,
  q: string | undefined,
): List<CashRow, OrderCash> {
  const matching = cashRows(db, state ? sql`${STATE} = ${state} and ${matchesOrder(q)}` : matchesOrder(q));
  const oldestFirst = state === 'owed' || state === 'short';
  return {
    order: oldestFirst ? 'oldest' : 'newest',
    count: () => countOf(matching.clearSelect()),
    rows: (after, limit) =>
      (after ? matching.where('seq', oldestFirst ? '>' : '<', after.seq) : matching)
        .orderBy('seq', oldestFirst ? 'asc' : 'desc')
        .limit(limit)
        .execute(),
    present: (rows) => present(db, rows),
  };
}

export async function cashTotals(db: Db): Promise<CashTotals> {
  const { rows } = await sql<{ state: CashState; orders: number; due: number; paid: number }>`
    select ${STATE} as state, count(*) as orders, cast(sum(${DUE}) as bigint) as due, cast(sum(${PAID}) as bigint) as paid
    from orders where ${HAS_CASH} group by 1`.execute(db);
  function tally(state: CashState): CashTotals[CashState] {
    const { orders = 0, due = 0, paid = 0 } = rows.find((row) => row.state === state) ?? {};
    return { orders, amount: toRupees(state === 'paid' ? paid : Math.abs(due - paid)) };
  }
  return { owed: tally('owed'), short: tally('short'), overpaid: tally('overpaid'), paid: tally('paid') };
}
