import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Cart } from '@haat/shared-contracts/carts/cart';
import { toSavedCart, type SavedCart } from './api-lines';

export async function getSavedCart(): Promise<SavedCart | undefined> {
  const reply = await callAsUser<Reply<Cart>>({ url: '/api/carts/me' });
  return reply && toSavedCart(reply.data);
}
