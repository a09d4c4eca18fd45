import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import { IDEMPOTENCY_HEADER, type Reply } from '@haat/shared-contracts/api/protocol';
import { CallError, callApi } from '@haat/shared-contracts/browser/http';
import { getSession } from '@haat/shared-contracts/browser/session';
import { updatePublicSettings } from '@haat/shared-contracts/browser/shop';
import type { OrderConflict } from '@haat/shared-contracts/carts/cart';
import { placeGuestOrder } from '@haat/shared-contracts/guests/calls';
import * as calls from '@haat/shared-contracts/orders/calls';
import { currentCampaign } from '@haat/shared-contracts/orders/campaign';
import type { Order } from '@haat/shared-contracts/orders/order';
import { contentsOf, refreshLines, type Cart, type Line } from '../cart/cart';
import { GUEST, ownerOf, readCart, updateCart } from '../cart/cart-store';
import { toPayload } from '../saved-cart/saved-cart';
import { syncInBackground } from '../saved-cart/sync-cart';
import {
  abandonAttempt,
  beginAttempt,
  openAttempt,
  settleAttempt,
  isCancelledOrRejected,
} from './order-attempt';

/** The server refuses the order if it would cost anything else. */
export interface ShownPrice {
  lines: readonly Line[];
  grandTotal: number;
  coupon?: string;
}

/** What the checkout showed when the button was pressed. */
export interface ShownCheckout extends ShownPrice {
  /** An account's is a saved one, with its id. */
  address: AddressFields & { _id?: string };
  details?: { gstin: string; businessName: string; code: string };
  /** Only a visitor gives one. */
  email?: string;
}

/** A visitor's order comes with the key of its link. */
type Placed = Reply<Order> & { linkKey?: string };

async function send(
  owner: string,
  shown: ShownCheckout,
  cart: Cart,
  key: string,
): Promise<Placed | undefined> {
  const { lines, grandTotal, coupon, address, details, email } = shown;
  const headers = { [IDEMPOTENCY_HEADER]: key };
  const body = {
    ...toPayload(lines),
    ...details,
    grandTotal,
    coupon,
    paymentType: 'COD' as const,
    campaign: currentCampaign(),
  };
  if (owner === GUEST) {
    const { msg, data } = await callApi(placeGuestOrder, { headers, body: { ...body, address, email } });
    return { msg, data: data.order, linkKey: data.key };
  }
  const asBuyer = { ...body, orderBy: owner, addressId: address._id };
  return callApi(calls.placeOrder, {
    headers,
    body: asBuyer,
    basedOn: { shippingAddress: address, ...cart.saved },
  });
}

/** The merchant may have added the first offer or charge since this page was loaded. */
function quoteFromNowOn({ data }: CallError): void {
  const today = data as Partial<OrderConflict> | null;
  if (today && [today.discount, today.delivery, today.codFee, today.roundOff].some(Boolean))
    updatePublicSettings({ needsQuote: true });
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
  owner: string,
  shown: ShownCheckout,
  openedAt: number,
): Promise<Reply<Order> | undefined> {
  if (contentsOf(readCart(owner).lines) !== contentsOf(shown.lines)) return undefined;
  // Creates the order key if the stored cart has none.
  const cart = updateCart(owner, (current) => current);
  const earlier = openAttempt(cart, openedAt);
  const key = earlier?.key ?? cart.orderKey;
  const record = (change: (cart: Cart) => Cart): void => {
    if (ownerOf(getSession()) === owner) updateCart(owner, change);
  };

  record((current) => beginAttempt(current, key));
  try {
    const reply = await send(owner, shown, cart, key);
    // Without a token nothing was sent.
    if (!reply) record((current) => ({ ...current, attempt: earlier }));
    else if (isCancelledOrRejected(reply.data)) record((current) => abandonAttempt(current, reply.data));
    else record((current) => settleAttempt(current, reply.data, reply.linkKey));
    return reply;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    quoteFromNowOn(error);
    record((current) => afterRefusal(current, error, earlier !== null));
    throw error;
  } finally {
    syncInBackground(owner);
  }
}
