/** The 27 calls that a storefront needs, with the payloads that such a client sends, as each kind of caller. */

import type { Route } from '../../platform/routing/route';
import { ROUTES } from '../routes';
import { line, logIn, placeOrder } from '../../testing/shopping';
import { everythingStored, rowsWhere, stockOf } from '../../testing/stored';
import { ADDRESS, PASSWORD, testShop, type Person } from '../../testing/test-shop';

const t = testShop();
const ROLES = ['visitor', 'shopper', 'admin', 'superAdmin'] as const;
const IMAGE = 'https://pictures.example/new.png';
const TOTALS = { total: 1598, tax: 79.9, grandTotal: 1677.9 };
const plainAddress = Object.fromEntries(
  Object.entries({ ...ADDRESS, city: 'Kochi', state: 'Kerala', pinCode: '682001' }).filter(
    ([key]) => key !== 'name',
  ),
);

const inCart = ({ _id, title, brand, imageUrl, price, quantity, categoryObj }) => ({
  _id,
  title,
  brand,
  imageUrl,
  price,
  quantity,
  categoryObj,
});

interface Trial {
  id?: string;
  body?: object;
  /** What the reply's `data` holds. */
  data: unknown;
  /** Checks what a call that writes has stored. Without it, the call must store nothing. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- a reply is whatever JSON the server sent
  stored?: (reply: any) => Promise<void>;
}

const has = expect.objectContaining;
const includes = (item: object) => expect.arrayContaining([has(item)]);
const addressId = async (me: Person) => (await t.call(me, 'GET', '/api/addresses/me')).data._id;
const newOrder = async (buyer: Person) => (await placeOrder(t, buyer, [line(await t.makeProduct(), 2)])).data;

async function expectRows(table: string, column: string, value: string, ...rows: object[]) {
  expect(await rowsWhere(t, table, column, value)).toMatchObject(rows);
}

const CALLS: [call: string, least: (typeof ROLES)[number], prepare: (me: Person) => Promise<Trial>][] = [
  [
    'POST /api/users/register',
    'visitor',
    async (me) => ({
      body: { username: 'New Shopper', email: `n${me.email}`, password: PASSWORD },
      data: { username: 'New Shopper', email: `n${me.email}`, isAdmin: false, isSuperAdmin: false },
      stored: ({ data }) =>
        expectRows('users', 'id', data._id, { password_hash: expect.stringMatching(/^\$argon2id\$/) }),
    }),
  ],
  [
    'POST /api/users/login',
    'visitor',
    async (me) => ({
      body: { email: me.email, password: PASSWORD },
      data: { _id: me._id, isAdmin: me.isAdmin, isSuperAdmin: me.isSuperAdmin },
      async stored({ token }) {
        expect((await t.call({ token }, 'GET', '/api/users/me')).data._id).toBe(me._id);
        expect(JSON.stringify(await rowsWhere(t, 'sessions', 'user_id', me._id))).not.toContain(token);
      },
    }),
  ],
  [
    'GET /api/users/me',
    'shopper',
    async ({ _id, username, email, isAdmin, isSuperAdmin }) => ({
      data: { _id, username, email, isAdmin, isSuperAdmin },
    }),
  ],
  [
    'POST /api/users/profile',
    'shopper',
    async (me) => ({
      body: { imageUrl: IMAGE },
      data: { _id: me._id, imageUrl: IMAGE },
      stored: () => expectRows('users', 'id', me._id, { image_url: IMAGE }),
    }),
  ],
  [
    'POST /api/users/change-password',
    'shopper',
    async (me) => ({
      body: { password: 'An0ther\\pass' },
      data: { _id: me._id },
      stored: async () => expect((await logIn(t, me.email, 'An0ther\\pass')).status).toBe(200),
    }),
  ],
  ['GET /api/users', 'superAdmin', async () => ({ data: includes({ email: t.owner.email }) })],
  [
    'PUT /api/users/:userId',
    'superAdmin',
    async () => {
      const { _id } = await t.makePerson();
      return {
        id: _id,
        body: { isAdmin: true, isSuperAdmin: false },
        data: { _id, isAdmin: true, isSuperAdmin: false },
        stored: () => expectRows('users', 'id', _id, { is_admin: 1, is_super_admin: 0 }),
      };
    },
  ],
  [
    'DELETE /api/users/:userId',
    'superAdmin',
    async () => {
      const { _id } = await t.makePerson();
      return {
        id: _id,
        data: { _id },
        async stored() {
          await expectRows('users', 'id', _id, {
            email: null,
            password_hash: null,
            username: 'Deleted user',
          });
          await expectRows('addresses', 'user_id', _id);
          await expectRows('sessions', 'user_id', _id);
        },
      };
    },
  ],
  [
    'POST /api/addresses/new',
    'shopper',
    async (me) => ({
      body: plainAddress,
      data: plainAddress,
      stored: () =>
        expectRows('addresses', 'user_id', me._id, { city: 'Kochi', pin_code: '682001', name: '' }),
    }),
  ],
  [
    'PUT /api/addresses/:addressId',
    'shopper',
    async (me) => ({
      id: await addressId(me),
      body: plainAddress,
      data: plainAddress,
      stored: () => expectRows('addresses', 'user_id', me._id, { city: 'Kochi', pin_code: '682001' }),
    }),
  ],
  ['GET /api/addresses/me', 'shopper', async () => ({ data: ADDRESS })],
  [
    'DELETE /api/addresses/:addressId',
    'shopper',
    async (me) => ({
      id: await addressId(me),
      data: null,
      stored: () => expectRows('addresses', 'user_id', me._id),
    }),
  ],
  [
    'POST /api/carts',
    'shopper',
    async (me) => {
      const product = await t.makeProduct();
      return {
        body: { products: [line(product, 2)], ...TOTALS, userObj: me._id },
        data: {
          products: [{ product: inCart(product), count: 2, price: 799 }],
          ...TOTALS,
          userObj: { _id: me._id },
        },
        stored: () =>
          expectRows('cart_lines', 'user_id', me._id, { variant_id: product.variants[0]?._id, count: 2 }),
      };
    },
  ],
  [
    'GET /api/carts/me',
    'shopper',
    async (me) => {
      const product = await t.makeProduct();
      await t.call(me, 'POST', '/api/carts', { products: [line(product, 2)] });
      return {
        data: { products: [{ product: inCart(product), count: 2 }], ...TOTALS, userObj: { _id: me._id } },
      };
    },
  ],
  [
    'POST /api/categories',
    'admin',
    async ({ username: name }) => ({
      body: { name, description: 'New' },
      data: { name, description: 'New', subCategories: [] },
      stored: ({ data }) => expectRows('categories', 'id', data._id, { name, description: 'New' }),
    }),
  ],
  [
    'POST /api/categories/:categoryId',
    'admin',
    async ({ username: name }) => ({
      id: t.categoryId,
      body: { name, description: 'New' },
      data: { _id: t.categoryId, subCategories: includes({ name, description: 'New' }) },
      stored: () => expectRows('sub_categories', 'name', name, { category_id: t.categoryId }),
    }),
  ],
  [
    'GET /api/categories',
    'visitor',
    async () => ({
      data: includes({ name: 'Fashion', subCategories: includes({ _id: t.subCategoryId, name: 'Shelf' }) }),
    }),
  ],
  [
    'POST /api/products',
    'admin',
    async (me) => ({
      body: t.productInput({ price: 19.99 }),
      data: {
        title: 'Kettle',
        price: 19.99,
        quantity: 10,
        sold: 0,
        categoryObj: { name: 'Fashion' },
        subCategoryObj: { name: 'Shelf' },
        userObj: { _id: me._id },
      },
      async stored({ data }) {
        await expectRows('variants', 'product_id', data._id, { price_paise: 1999, stock: 10 });
        await expectRows('stock_ledger', 'variant_id', data.variants[0]._id, {
          change: 10,
          actor_id: me._id,
        });
      },
    }),
  ],
  [
    'PUT /api/products/:productId',
    'superAdmin',
    async () => {
      const { _id } = await t.makeProduct();
      const change = { title: 'Teapot', price: 450.5, quantity: 4, imageUrl: IMAGE };
      return {
        id: _id,
        body: t.productInput(change),
        data: { _id, ...change },
        async stored() {
          await expectRows('products', 'id', _id, { title: 'Teapot', image_url: IMAGE, price_paise: 45050 });
          await expectRows('variants', 'product_id', _id, { price_paise: 45050, stock: 4 });
        },
      };
    },
  ],
  ['GET /api/products', 'visitor', async () => ({ data: includes(await t.makeProduct()) })],
  [
    'GET /api/products/:productId',
    'visitor',
    async () => {
      const product = await t.makeProduct();
      return { id: product._id, data: product };
    },
  ],
  [
    'GET /api/products/categories/:categoryId',
    'visitor',
    async () => ({ id: t.categoryId, data: includes(await t.makeProduct()) }),
  ],
  [
    'DELETE /api/products/:productId',
    'superAdmin',
    async () => {
      const { _id } = await t.makeProduct();
      return {
        id: _id,
        data: { _id },
        stored: () => expectRows('products', 'id', _id, { archived_at: expect.any(Number) }),
      };
    },
  ],
  [
    'POST /api/orders/place',
    'shopper',
    async (me) => {
      const product = await t.makeProduct();
      return {
        body: { products: [line(product, 2)], ...TOTALS, orderBy: me._id, paymentType: 'COD' },
        data: {
          products: [{ _id: product._id, title: 'Kettle', count: 2 }],
          ...TOTALS,
          paymentType: 'COD',
          orderStatus: 'Order Placed',
          orderBy: { username: me.username },
          shippingAddress: ADDRESS,
          __v: 0,
        },
        async stored() {
          await expectRows('orders', 'buyer_id', me._id, { total_paise: 159800, tax_paise: 7990 });
          expect(await stockOf(t, product)).toBe(8);
        },
      };
    },
  ],
  ['GET /api/orders/all', 'superAdmin', async () => ({ data: includes(await newOrder(t.owner)) })],
  ['GET /api/orders/me', 'shopper', async (me) => ({ data: [await newOrder(me)] })],
  [
    'POST /api/orders/:orderId',
    'superAdmin',
    async () => {
      const { _id } = await newOrder(t.owner);
      return {
        id: _id,
        body: { orderStatus: 'Dispatched' },
        data: { _id, orderStatus: 'Dispatched', __v: 1 },
        stored: () => expectRows('orders', 'id', _id, { status: 'Dispatched' }),
      };
    },
  ],
];

describe.each(CALLS)('%s', (call, least, prepare) => {
  const route = ROUTES.find(({ method, path }) => `${method} ${path}` === call) as Route;

  async function attempt(role: (typeof ROLES)[number], ending: string) {
    const me = await t.makePerson(role === 'visitor' ? 'shopper' : role);
    const { id = '', body, data, stored } = await prepare(me);
    const before = await everythingStored(t);
    const url = route.path.replace(/:\w+/, id) + ending;
    const reply = await t.call(role === 'visitor' ? null : me, route.method, url, body);

    const msg = expect.stringMatching(/\w/);
    if (ROLES.indexOf(role) < ROLES.indexOf(least)) {
      expect(reply).toEqual({ status: role === 'visitor' ? 401 : 403, msg, data: null });
    } else {
      expect(reply).toMatchObject({ status: 200, msg, data });
      // The published description of the reply is true of it.
      if (route.reply) route.reply.validateSync(reply.data, { strict: true });
      else expect(reply.data).toBeNull();
      if (stored) return stored(reply);
    }
    expect(await everythingStored(t)).toEqual(before);
  }

  test.each(ROLES)('as %s', (role) => attempt(role, ''));
  test('with a trailing slash', () => attempt(least, '/'));
});
