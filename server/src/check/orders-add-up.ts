import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import { sql } from 'kysely';
import type { Evidence } from './rule';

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

/** Tax is worked out again from the rates that the order copied, so a later change of rate faults no old order. */
export async function ordersAddUp({ db }: Evidence): Promise<string[]> {
  const amount = sql`line.price_paise * line.count`;
  // Split at 10,000 paise, so that no product of amount and rate overflows.
  const dueTax = sql`cast(sum(${amount} / 10000 * tax_rate) as bigint)
    + (cast(sum(${amount} % 10000 * tax_rate) as bigint) + 5000) / 10000`;
  const { rows } = await sql<Sums>`
    select * from (
      select id, total_paise, orders.tax_paise, count(line.order_id) as line_count,
        cast(sum(${amount}) as bigint) as line_total,
        cast(sum(line.tax_paise) as bigint) as line_tax,
        ${dueTax} as due_tax
      from orders left join order_lines as line on line.order_id = id
      group by id, total_paise, orders.tax_paise
    ) as sums
    where line_count = 0 or total_paise <> line_total or tax_paise <> line_tax or tax_paise <> due_tax
    order by id`.execute(db);
  return rows.map((order) => `Order ${order.id} ${faultOf(order)}.`);
}
