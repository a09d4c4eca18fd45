import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { CartState } from '@haat/shared-contracts/carts/cart-state';
import type { Cart } from '@haat/shared-contracts/carts/cart';
import type { Line } from '../cart/cart';
import { toPayload, toSavedCart, type SavedCart } from './api-lines';

/** Replaces the saved cart, if it is still `basedOn`. Resolves to it, at today's prices and stock. */
export async function saveCart(
  userId: string,
  lines: readonly Line[],
  basedOn: CartState,
): Promise<SavedCart | undefined> {
  // A line is saved at the price that the shopper last accepted, so any device can announce the change.
  const asAccepted = lines.map((line) => ({ ...line, ...line.earlierPrice }));
  const data = { ...toPayload(asAccepted), userObj: userId };
  const reply = await callAsUser<Reply<Cart>>({ method: 'POST', url: '/api/carts/', data, basedOn });
  return reply && toSavedCart(reply.data);
}
