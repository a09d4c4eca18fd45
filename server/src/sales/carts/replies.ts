import type { Cart, CartLine, CartProduct } from '@haat/shared-contracts/carts/cart';
import { array, object } from 'yup';
import { productReply } from '../../catalog/products/replies';
import { count, entity, flag, id, options, person, rupees, timestamps, totals } from '@haat/shared-contracts/api/reply-fields';

const cartProduct = entity<CartProduct>(
  'CartProduct',
  productReply.pick([
    '_id',
    'title',
    'imageUrl',
    'brand',
    'price',
    'quantity',
    'sold',
    'variants',
    'categoryObj',
    'subCategoryObj',
    'userObj',
    'createdAt',
    'updatedAt',
  ]),
);
export const cartProductsReply = array(cartProduct).defined();

const cartLine = entity<CartLine>(
  'CartLine',
  object({
    product: cartProduct,
    variant: id,
    options,
    count,
    price: rupees,
    seenPrice: rupees.meta({ description: 'The price that the line was saved with, in rupees.' }),
    available: flag.meta({
      description: 'False once the product or variant is deleted. The totals leave such a line out.',
    }),
  }),
);
export const cartReply = entity<Cart>(
  'Cart',
  object({
    _id: id,
    products: array(cartLine).defined(),
    ...totals,
    userObj: person,
    lastOrderId: id.nullable(),
    ...timestamps,
  }),
);
