/** What a reply's `data` can hold. The compiler keeps each schema in step with its entity's type. */

import type * as Entities from '@haat/shared-contracts/entities';
import { ID_PATTERN } from '@haat/shared-contracts/ids';
import { ORDER_STATUSES } from '@haat/shared-contracts/order-status';
import { array, boolean, mixed, number, object, string, type ObjectSchema } from 'yup';

const text = string().defined();
const id = text.matches(ID_PATTERN);
const flag = boolean().defined();
const count = number().integer().defined();
const rupees = number().defined().meta({ description: 'In rupees.' });
const instant = text.meta({ description: 'ISO 8601, in UTC.' });
const options = mixed<Record<string, string>>().defined();

const timestamps = { createdAt: instant, updatedAt: instant };
const totals = { total: rupees, tax: rupees, grandTotal: rupees };
const named = { _id: id, name: text };
const pictured = { _id: id, title: text, imageUrl: text };
const person = object({ _id: id, username: text }).defined();

function entity<Entity extends object>(name: string, schema: ObjectSchema<Entity>): ObjectSchema<Entity> {
  return schema.noUnknown().defined().meta({ name }) as ObjectSchema<Entity>;
}

const user = entity<Entities.User>(
  'User',
  object({
    _id: id,
    username: text,
    email: text,
    imageUrl: text,
    isAdmin: flag,
    isSuperAdmin: flag,
    ...timestamps,
  }),
);

const addressFields = {
  name: text,
  mobile: text,
  flat: text,
  landmark: text,
  street: text,
  city: text,
  state: text,
  country: text,
  pinCode: text,
};
const address = entity<Entities.Address>('Address', object({ _id: id, ...addressFields }));

const subCategory = entity<Entities.SubCategory>('SubCategory', object({ ...named, description: text }));
const category = entity<Entities.Category>(
  'Category',
  object({ ...named, description: text, subCategories: array(subCategory).defined() }),
);

const variant = entity<Entities.Variant>(
  'Variant',
  object({ _id: id, options, sku: text.nullable(), price: rupees, mrp: rupees.nullable(), quantity: count }),
);
const product = entity<Entities.Product>(
  'Product',
  object({
    ...pictured,
    description: text,
    brand: text,
    price: rupees.meta({ description: 'The lowest among the variants, in rupees.' }),
    quantity: count.meta({ description: 'The stock of all variants together.' }),
    sold: count,
    variants: array(variant).defined(),
    categoryObj: object(named).defined(),
    subCategoryObj: object(named).defined(),
    userObj: person,
    ...timestamps,
  }),
);

const cartLine = entity<Entities.CartLine>(
  'CartLine',
  object({
    product,
    variant: id,
    count,
    price: rupees,
    available: flag.meta({
      description: 'False once the product is deleted. The totals leave such a line out.',
    }),
  }),
);
const cart = entity<Entities.Cart>(
  'Cart',
  object({ _id: id, products: array(cartLine).defined(), ...totals, userObj: person, ...timestamps }),
);

const orderLine = entity<Entities.OrderLine>(
  'OrderLine',
  object({
    ...pictured,
    product: object(pictured).defined(),
    brand: text,
    categoryName: text,
    variant: id,
    options,
    count,
    price: rupees,
  }),
);
const order = entity<Entities.Order>(
  'Order',
  object({
    _id: id,
    products: array(orderLine).defined(),
    ...totals,
    paymentType: text.oneOf(['COD'] as const),
    orderStatus: text.oneOf(ORDER_STATUSES),
    orderBy: person,
    shippingAddress: object(addressFields).defined(),
    ...timestamps,
    __v: count.meta({ description: 'Counts the changes made to the order.' }),
  }),
);

export const REPLY_DATA = {
  user,
  users: array(user).defined(),
  login: user,
  address,
  'address-or-null': address.nullable(),
  category,
  categories: array(category).defined(),
  product,
  products: array(product).defined(),
  cart,
  order,
  orders: array(order).defined(),
  ids: array(id).defined(),
  count: object({ count }).defined(),
  url: object({ url: text }).defined(),
};

export type ReplyName = keyof typeof REPLY_DATA;
