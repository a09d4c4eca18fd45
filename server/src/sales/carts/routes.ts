import { LIMITS } from '@haat/shared-contracts/limits';
import { trimmedText } from '@haat/shared-contracts/api/input-fields';
import { cartSchema } from '@haat/shared-contracts/orders/inputs';
import { object } from 'yup';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { route } from '../../platform/routing/route';
import { withUser } from '../../core/users/accounts';
import { goodsOnSale } from './cart-goods';
import { getCart, readCartState, saveCart } from './carts';
import { cartProductsReply, cartReply } from './replies';

const goodsQuery = object({
  variants: trimmedText('variants')
    .required('variants is required')
    .matches(
      new RegExp(`^[0-9a-f]{24}(,[0-9a-f]{24}){0,${LIMITS.cartLines - 1}}$`),
      `variants must be at most ${LIMITS.cartLines} ids, separated by commas`,
    ),
});

export const cartRoutes = [
  route(
    {
      method: 'POST',
      path: '/api/carts',
      access: 'user',
      summary: "Replaces the caller's saved cart",
      reply: cartReply,
      body: cartSchema,
    },
    ({ runtime, caller, body, basedOn }) =>
      withUser(runtime, caller._id, async (trx) => {
        if (basedOn) requireUnchanged(basedOn, await readCartState(trx, caller._id), 'cart');
        await saveCart(trx, caller._id, body);
        return { msg: 'Your cart has been saved', data: await getCart(trx, caller) };
      }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/carts/me',
      access: 'user',
      summary: "The caller's saved cart, at today's prices",
      reply: cartReply,
    },
    async ({ runtime, caller }) => ({ msg: 'Your cart', data: await getCart(runtime.db, caller) }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/carts/goods',
      access: 'public',
      summary: "Today's price and stock of the given variants, leaving out any that is not on sale",
      reply: cartProductsReply,
      query: goodsQuery,
    },
    async ({ runtime, query }) => ({
      msg: 'Goods on sale',
      data: await goodsOnSale(runtime.db, query.variants.split(',')),
    }),
  ),
];
