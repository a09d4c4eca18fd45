import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import { sql } from 'kysely';
import type { CheckContext } from './rule';

interface Sums {
  id: string;
  total_paise: number;
  tax_paise: number;
  line_count: number;
  line_total: number;
  line_tax: number;
  due_tax: number;
  /** The order's own figure, less the sum of its lines' shares. */
  discount_gap: number;
  charges_gap: number;
}

const rupees = (paise: number): string => formatRupees(toRupees(paise));

function faultOf(order: Sums): string {
  if (order.line_count === 0) return 'has no lines';
  if (order.discount_gap !== 0) return "has a discount that differs from its lines' shares";
  if (order.charges_gap !== 0) return "has charges that differ from its lines' shares";
  if (order.total_paise !== order.line_total) {
    return `has a total of ${rupees(order.total_paise)}, but its lines add up to ${rupees(order.line_total)}`;
  }
  return order.tax_paise === order.line_tax
    ? `has a tax of ${rupees(order.tax_paise)}, but its rates give ${rupees(order.due_tax)}`
    : `has a tax of ${rupees(order.tax_paise)}, but its lines' taxes add up to ${rupees(order.line_tax)}`;
}

/**
 * Tax is worked out again from the rates that the order copied, rounded half up once per rate.
 * The SQL repeats the arithmetic of money.ts on purpose, as an independent check of it.
 */
export async function ordersAddUp({ db }: CheckContext): Promise<string[]> {
  const { rows } = await sql<Sums>`
    with parts as (
      select order_id, 1 as is_goods, tax_rate, tax_included, price_paise * count - discount_paise as amount,
        tax_paise as tax, discount_paise as discount
      from order_lines
      union all
      select order_id, 0, tax_rate, 1, charges_paise, charges_tax_paise, 0
      from order_lines
      where charges_paise <> 0 or charges_tax_paise <> 0
    ), rates as (
      select order_id, is_goods, tax_rate, tax_included, 10000 + tax_rate * tax_included as whole,
        count(*) as line_count, cast(sum(amount) as bigint) as amount, cast(sum(tax) as bigint) as tax,
        sum(discount) as discount
      from parts
      group by order_id, is_goods, tax_rate, tax_included
    ), sums as (
      select order_id, cast(sum(line_count) as bigint) as line_count,
        cast(sum(amount - tax * tax_included) as bigint) as line_total,
        cast(sum(tax) as bigint) as line_tax,
        cast(sum(amount / whole * tax_rate + (amount % whole * tax_rate * 2 + whole) / (2 * whole)) as bigint) as due_tax,
        cast(sum(discount) as bigint) as line_discount,
        cast(sum(amount * (1 - is_goods)) as bigint) as line_charges
      from rates
      group by order_id
    ), compared as (
      select id, total_paise, tax_paise, coalesce(line_count, 0) as line_count,
        line_total + round_off_paise as line_total, line_tax, due_tax,
        discount_paise - line_discount as discount_gap, delivery_paise + cod_fee_paise - line_charges as charges_gap
      from orders left join sums on order_id = id
    )
    select * from compared
    where line_count = 0 or total_paise <> line_total or tax_paise <> line_tax or tax_paise <> due_tax
      or discount_gap <> 0 or charges_gap <> 0
    order by id`.execute(db);
  return rows.map((order) => `Order ${order.id} ${faultOf(order)}.`);
}
