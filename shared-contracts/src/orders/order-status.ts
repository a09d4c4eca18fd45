import type { Roles } from '../api/access';

export const ORDER_STATUSES = [
  'Order Placed',
  'Processing',
  'Dispatched',
  'Delivered',
  'Cancelled',
  'Rejected',
] as const;

export type OrderStatus = (typeof ORDER_STATUSES)[number];

export interface StatusRule {
  /** The order's goods have been taken from the stock. */
  holdsStock: boolean;
  /** The buyer is still waiting for the parcel. */
  onItsWay: boolean;
  /** No other status may follow. */
  final: boolean;
}

export const STATUS_RULES: Record<OrderStatus, StatusRule> = {
  'Order Placed': { holdsStock: true, onItsWay: true, final: false },
  Processing: { holdsStock: true, onItsWay: true, final: false },
  Dispatched: { holdsStock: true, onItsWay: true, final: false },
  Delivered: { holdsStock: true, onItsWay: false, final: true },
  Cancelled: { holdsStock: false, onItsWay: false, final: false },
  Rejected: { holdsStock: false, onItsWay: false, final: false },
};

export const OPEN_STATUSES = ORDER_STATUSES.filter((status) => STATUS_RULES[status].onItsWay);

/** An order with one of these counts as a sale. */
export const SOLD_STATUSES = ORDER_STATUSES.filter((status) => STATUS_RULES[status].holdsStock);

/** Each of these means that the parcel has left the shop. */
export const SENT_STATUSES: readonly OrderStatus[] = ['Dispatched', 'Delivered'];

const PACKER_STATUSES: readonly OrderStatus[] = ['Processing', 'Dispatched'];

/** Whether someone may set that status. A packer may only pack and dispatch an order that is on its way. */
export function mayChangeStatus(
  roles: Pick<Roles, 'isSuperAdmin' | 'staffRole'> | null,
  from: OrderStatus,
  to: OrderStatus,
): boolean {
  if (roles?.isSuperAdmin) return true;
  return roles?.staffRole === 'packer' && STATUS_RULES[from].onItsWay && PACKER_STATUSES.includes(to);
}

/** The change takes a cancelled or rejected order's goods out of stock again. */
export function reopens(from: OrderStatus, to: OrderStatus): boolean {
  return !STATUS_RULES[from].holdsStock && STATUS_RULES[to].holdsStock;
}

/**
 * True from a dispatch until the goods are back in stock, given an order's statuses, oldest first. A step back to
 * Processing changes nothing, as the invoice with the address on it still stands.
 */
export function isAddressFixed(history: OrderStatus[]): boolean {
  const latest = history
    .filter((status) => SENT_STATUSES.includes(status) || !STATUS_RULES[status].holdsStock)
    .pop();
  return latest !== undefined && SENT_STATUSES.includes(latest);
}
