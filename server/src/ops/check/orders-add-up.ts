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
}

const rupees = (paise: number): string => formatRupees(toRupees(paise));

function faultOf(order: Sums): string {
  if (order.line_count === 0) return 'has no lines';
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
    with rates as (
      select order_id, tax_rate, tax_included, 10000 + tax_rate * tax_included as whole, count(*) as line_count,
        cast(sum(price_paise * count) as bigint) as amount, cast(sum(tax_paise) as bigint) as tax
      from order_lines
      group by order_id, tax_rate, tax_included
    ), sums as (
      select order_id, cast(sum(line_count) as bigint) as line_count,
        cast(sum(amount - tax * tax_included) as bigint) as line_total,
        cast(sum(tax) as bigint) as line_tax,
        cast(sum(amount / whole * tax_rate + (amount % whole * tax_rate * 2 + whole) / (2 * whole)) as bigint) as due_tax
      from rates
      group by order_id
    )
    select id, total_paise, tax_paise, coalesce(line_count, 0) as line_count, line_total, line_tax, due_tax
    from orders left join sums on order_id = id
    where line_count is null or total_paise <> line_total or tax_paise <> line_tax or tax_paise <> due_tax
    order by id`.execute(db);
  return rows.map((order) => `Order ${order.id} ${faultOf(order)}.`);
}
