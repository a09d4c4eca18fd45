import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Cart } from '@haat/shared-contracts/entities';
import { toSavedCart, type SavedCart } from './api-lines';

export async function getSavedCart(): Promise<SavedCart | undefined> {
  const reply = await callAsUser<Reply<Cart>>({ url: '/api/carts/me' });
  return reply && toSavedCart(reply.data);
}
