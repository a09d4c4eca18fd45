/** The signed link that shows an order to a buyer who has no account. */

export const ORDER_LINK_PREFIX = '/track/';
export const ORDER_LINK_PATH = `${ORDER_LINK_PREFIX}:orderId`;

/** Router state that opens the link's page without putting the key in the URL. */
export interface OrderLinkState {
  key?: string;
  justPlaced?: boolean;
}

/** The key goes after the `#`, which a browser sends neither to a server nor in a referrer. */
export function orderLinkPath(orderId: string, key?: string): string {
  return `${ORDER_LINK_PREFIX}${orderId}${key ? `#${key}` : ''}`;
}
