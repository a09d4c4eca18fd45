import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { trimmedText } from '../api/input-fields';
import { LIMITS } from '../limits';
import { cartInputSchema } from '../orders/inputs';
import { cartProductSchema, cartSchema } from './cart';

export const saveCart = defineCall({
  method: 'POST',
  path: '/api/carts',
  access: 'user',
  summary: "Replaces the caller's saved cart",
  body: cartInputSchema,
  reply: cartSchema,
});

export const getCart = defineCall({
  method: 'GET',
  path: '/api/carts/me',
  access: 'user',
  summary: "The caller's saved cart, at today's prices",
  reply: cartSchema,
});

export const getCartGoods = defineCall({
  method: 'GET',
  path: '/api/carts/goods',
  access: 'public',
  summary: "Today's price and stock of the given variants, leaving out any that is not on sale",
  query: object({
    variants: trimmedText('variants')
      .required('variants is required')
      .matches(
        new RegExp(`^[0-9a-f]{24}(,[0-9a-f]{24}){0,${LIMITS.cartLines - 1}}$`),
        `variants must be at most ${LIMITS.cartLines} ids, separated by commas`,
      ),
  }),
  reply: array(cartProductSchema).defined(),
});
