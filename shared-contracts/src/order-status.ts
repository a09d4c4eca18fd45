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
  /** The order's goods are out of the shop's stock. */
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

/** Each of these means that the parcel has left the shop. */
export const SENT_STATUSES: readonly OrderStatus[] = ['Dispatched', 'Delivered', 'Rejected'];
