import type * as Entities from '@haat/shared-contracts/entities';
import { array, object } from 'yup';
import { productReply } from '../catalog/replies';
import { count, entity, flag, id, person, rupees, timestamps, totals } from '../openapi/reply-parts';

const cartLine = entity<Entities.CartLine>(
  'CartLine',
  object({
    product: productReply,
    variant: id,
    count,
    price: rupees,
    available: flag.meta({
      description: 'False once the product is deleted. The totals leave such a line out.',
    }),
  }),
);
export const cartReply = entity<Entities.Cart>(
  'Cart',
  object({ _id: id, products: array(cartLine).defined(), ...totals, userObj: person, ...timestamps }),
);
