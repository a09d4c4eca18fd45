import type { CashMonth } from '@haat/shared-contracts/cash/cash';
import { toRupees } from '@haat/shared-contracts/money';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { periodOf } from '../tax-returns/period';
import { PAID } from './order-cash';

type Figure = Exclude<keyof CashMonth, 'month' | 'net'>;

/**
 * Goes by the documents' dates, as a GST return does. `invoiced` is added up from the invoices, and its parts from
 * the orders and their payments. One statement reads them all, so they come from one snapshot.
 */
export async function cashMonth(db: Db, month: string): Promise<CashMonth> {
  const { start, end } = periodOf(month);
  const sum = (figure: Figure, when: string, amount: string): ReturnType<typeof sql.raw> =>
    sql.raw(`cast(coalesce(sum(case when ${when} then ${amount} end), 0) as bigint) as "${figure}"`);
  const { rows } = await sql<Record<Figure, number>>`
    with issued as (
      select documents.taxable_paise + documents.tax_paise + documents.round_off_paise as total,
        orders.total_paise + orders.tax_paise - orders.credit_paise as due, orders.credit_paise as credit, ${PAID} as cash,
        case
          when kind = 'credit-note' then 'credit'
          when exists (
            select 1 from documents as note
            where note.order_id = documents.order_id and note.against = documents.number and note.return_id is null
          ) then 'undone'
          when status = 'Delivered' or ${PAID} <> 0 then 'delivered'
          when parcel_state = 'lost' then 'lost'
          else 'open'
        end as standing
      from documents join orders on orders.id = documents.order_id
      where issued_at >= ${start} and issued_at < ${end}
    )
    select ${sql.join([
      sum('invoiced', "standing <> 'credit'", 'total'),
      sum('credited', "standing = 'credit'", 'total'),
      sum('undone', "standing = 'undone'", 'total'),
      sum('exchanged', "standing in ('delivered', 'lost', 'open')", 'credit'),
      sum('paid', "standing = 'delivered'", 'case when cash < due then cash else due end'),
      sum('owed', "standing = 'delivered' and cash < due", 'due - cash'),
      sum('overpaid', "standing = 'delivered' and cash > due", 'cash - due'),
      sum('lost', "standing = 'lost'", 'due'),
      sum('onTheWay', "standing = 'open'", 'due'),
    ])}, (
      select cast(coalesce(sum(amount_paise), 0) as bigint) from cash_payments
      where paid_on like ${`${month}-%`} or (paid_on = '' and created_at >= ${start} and created_at < ${end})
    ) as received
    from issued`.execute(db);
  // A sum with no groups has one row.
  const paise = rows[0] as Record<Figure, number>;
  const figures = Object.entries(paise).map(([figure, amount]) => [figure, toRupees(amount)]);
  return {
    month,
    ...(Object.fromEntries(figures) as typeof paise),
    net: toRupees(paise.invoiced - paise.credited),
  };
}
