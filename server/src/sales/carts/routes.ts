import * as calls from '@haat/shared-contracts/carts/calls';
import { withUser } from '../../core/users/accounts';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { route } from '../../platform/routing/route';
import { goodsOnSale } from './cart-goods';
import { getCart, readCartState, saveCart } from './carts';

export const cartRoutes = [
  route(calls.saveCart, ({ runtime, caller, body, basedOn }) =>
    withUser(runtime, caller._id, async (trx) => {
      if (basedOn) requireUnchanged(basedOn, await readCartState(trx, caller._id), 'cart');
      return { msg: 'Your cart has been saved', data: await saveCart(trx, caller, body) };
    }),
  ),
  route(calls.getCart, async ({ runtime, caller }) => ({
    msg: 'Your cart',
    data: await getCart(runtime.db, caller),
  })),
  route(calls.getCartGoods, async ({ runtime, query }) => ({
    msg: 'Goods on sale',
    data: await goodsOnSale(runtime.db, query.variants.split(',')),
  })),
];
