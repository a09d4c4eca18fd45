import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Cart } from '@haat/shared-contracts/entities';
import type { Line } from '../cart/cart';
import { linesOf, toPayload } from './api-lines';

/** Replaces the saved cart. Resolves to its lines, at today's prices and stock. */
export async function saveCart(userId: string, lines: readonly Line[]): Promise<Line[] | undefined> {
  const data = { ...toPayload(lines), userObj: userId };
  const reply = await callAsUser<Reply<Cart>>({ method: 'POST', url: '/api/carts/', data });
  return reply && linesOf(reply.data);
}
