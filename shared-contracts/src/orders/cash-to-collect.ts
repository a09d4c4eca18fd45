import { toPaise, toRupees } from '../money';
import type { Order } from './order';

/** What the courier collects, in rupees: the grand total, less what exchanged goods have paid. */
export function cashToCollect({ grandTotal, exchange }: Pick<Order, 'grandTotal' | 'exchange'>): number {
  return toRupees(toPaise(grandTotal) - toPaise(exchange?.credit ?? 0));
}
