import type { Address } from '@haat/shared-contracts/addresses/address';
import { IDEMPOTENCY_HEADER, type Reply } from '@haat/shared-contracts/api/protocol';
import { CallError, callApi } from '@haat/shared-contracts/browser/http';
import { getSession } from '@haat/shared-contracts/browser/session';
import type { OrderConflict } from '@haat/shared-contracts/carts/cart';
import * as calls from '@haat/shared-contracts/orders/calls';
import { currentCampaign } from '@haat/shared-contracts/orders/campaign';
import type { Order } from '@haat/shared-contracts/orders/order';
import { contentsOf, refreshLines, type Cart, type Line } from '../cart/cart';
import { readCart, updateCart } from '../cart/cart-store';
import { toPayload } from '../saved-cart/saved-cart';
import { syncInBackground } from '../saved-cart/sync-cart';
import {
  abandonAttempt,
  beginAttempt,
  openAttempt,
  settleAttempt,
  isCancelledOrRejected,
} from './order-attempt';

/** What the checkout showed when the button was pressed. */
export interface ShownCheckout {
  lines: readonly Line[];
  address: Address;
}

/** Only a refusal proves that nothing was placed. With no reply, or a gateway's error, the order may exist. */
function isRefusal(error: unknown): error is CallError {
  return error instanceof CallError && error.status !== null && error.status >= 400 && error.status < 500;
}

function afterRefusal(cart: Cart, refusal: CallError, isRepeat: boolean): Cart {
  // A retry that is refused before it is looked at, as by a rate limit, does not show whether the first try failed.
  if (refusal.status !== 409 && refusal.status !== 400) return isRepeat ? cart : { ...cart, attempt: null };
  const today = (refusal.data as Partial<OrderConflict> | null)?.lines ?? [];
  return refreshLines({ ...cart, attempt: null }, ({ variantId }) => {
    const line = today.find(({ variant }) => variant === variantId);
    if (!line?.available) return line && { available: false };
    return { price: line.price, stock: line.stock, taxRate: line.taxRate, taxIncluded: line.taxIncluded };
  });
}

/**
 * Orders the lines on screen, at the prices and to the address on screen, and records the outcome in the cart.
 * If another tab has just changed or ordered the cart, it sends nothing and resolves to undefined.
 * `openedAt` is when the checkout opened.
 */
export async function placeOrder(
  buyerId: string,
  shown: ShownCheckout,
  openedAt: number,
): Promise<Reply<Order> | undefined> {
  if (contentsOf(readCart(buyerId).lines) !== contentsOf(shown.lines)) return undefined;
  // Creates the order key if the stored cart has none.
  const cart = updateCart(buyerId, (current) => current);
  const earlier = openAttempt(cart, openedAt);
  const key = earlier?.key ?? cart.orderKey;
  const record = (change: (cart: Cart) => Cart): void => {
    if (getSession().user?._id === buyerId) updateCart(buyerId, change);
  };

  const body = {
    ...toPayload(shown.lines),
    orderBy: buyerId,
    paymentType: 'COD' as const,
    campaign: currentCampaign(),
  };
  record((current) => beginAttempt(current, key));
  try {
    const reply = await callApi(calls.placeOrder, {
      headers: { [IDEMPOTENCY_HEADER]: key },
      body,
      basedOn: { shippingAddress: shown.address, ...cart.saved },
    });
    // Without a token nothing was sent.
    if (!reply) record((current) => ({ ...current, attempt: earlier }));
    else if (isCancelledOrRejected(reply.data)) record((current) => abandonAttempt(current, reply.data));
    else record((current) => settleAttempt(current, reply.data));
    return reply;
  } catch (error) {
    if (isRefusal(error)) record((current) => afterRefusal(current, error, earlier !== null));
    throw error;
  } finally {
    syncInBackground(buyerId);
  }
}
