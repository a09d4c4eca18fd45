import type { Order } from '../orders/order';
import { isAddressFixed, STATUS_RULES, type OrderStatus } from '../orders/order-status';

/** Why an order's lines cannot be changed, if they cannot. `history` is its statuses, oldest first. */
export function whyLinesAreFixed(
  { orderStatus, exchange }: Order,
  history: OrderStatus[],
): string | undefined {
  if (isAddressFixed(history))
    return 'This order has already been dispatched, so its items can no longer change';
  if (!STATUS_RULES[orderStatus].holdsStock)
    return `This order is ${orderStatus}. Reopen it to change its items`;
  return exchange && "An exchange's replacement keeps the items that were agreed";
}
