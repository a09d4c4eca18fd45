import { ORDER_STATUSES, STATUS_RULES } from '@haat/shared-contracts/order-status';
import { sql } from 'kysely';

const HOLDING = ORDER_STATUSES.filter((status) => STATUS_RULES[status].holdsStock);

/** A subquery: the order lines whose goods are out of the shop's stock. */
export const heldLines = sql`(
  select order_id, product_id, variant_id, order_lines.count as units
  from order_lines join orders on orders.id = order_id
  where status in (${sql.join(HOLDING)})
) as held`;
