import { cartSchema } from '@haat/shared-contracts/schemas/order';
import { route } from '../http/route';
import { withUser } from '../users/accounts';
import { getCart, saveCart } from './carts';
import { cartReply } from './replies';

export const cartRoutes = [
  route({
    method: 'POST',
    path: '/api/carts',
    access: 'user',
    summary: "Replaces the caller's saved cart",
    answers: cartReply,
    body: cartSchema,
    handle: ({ shop, caller, body }) =>
      withUser(shop, caller._id, async (trx) => {
        await saveCart(trx, caller._id, body);
        return { msg: 'Your cart has been saved', data: await getCart(trx, caller) };
      }),
  }),
  route({
    method: 'GET',
    path: '/api/carts/me',
    access: 'user',
    summary: "The caller's saved cart, at today's prices",
    answers: cartReply,
    handle: async ({ shop, caller }) => ({ msg: 'Your cart', data: await getCart(shop.db, caller) }),
  }),
];
