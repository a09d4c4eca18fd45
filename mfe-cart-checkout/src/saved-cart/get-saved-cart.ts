import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Cart } from '@haat/shared-contracts/entities';
import type { Line } from '../cart/cart';
import { linesOf } from './api-lines';

export async function getSavedCart(): Promise<Line[] | undefined> {
  const reply = await callAsUser<Reply<Cart>>({ url: '/api/carts/me' });
  return reply && linesOf(reply.data);
}
