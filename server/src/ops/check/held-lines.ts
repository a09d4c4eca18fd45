import { ORDER_STATUSES, STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { sql } from 'kysely';

const HOLDING = ORDER_STATUSES.filter((status) => STATUS_RULES[status].holdsStock);

/** A subquery of the units that orders have taken from stock. A restocked return counts as negative. */
export const heldLines = sql`(
  select order_id, product_id, variant_id, order_lines.count as units
  from order_lines join orders on orders.id = order_id
  where status in (${sql.join(HOLDING)})
  union all
  select line.order_id, product_id, variant_id, -back.count
  from order_returns
  join return_lines as back on back.return_id = order_returns.id
  join order_lines as line on line.order_id = order_returns.order_id and line.position = back.position
  where restocked = 1
) as held`;
