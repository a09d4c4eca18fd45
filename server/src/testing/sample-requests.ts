import type { Order } from '@haat/shared-contracts/orders/order';
import { newId } from '../platform/database/ids';
import { createDeployToken } from '../web/releases/deploy-tokens';
import { editProduct, line, placeOrder, plainPicture, setStatus, UNKNOWN_ID, upload } from './shopping';
import { ADDRESS, PASSWORD, type Person, type TestShop } from './test-shop';

const BUNDLE = 'mfe-catalog';
const TAX = { hsn: '6109', rate: 5, stepAbove: 2500, stepRate: 18 };

let nextNumber = 0;

export interface Sample {
  params: Record<string, string>;
  query?: string;
  body?: Record<string, unknown>;
}

export function deployToken(t: TestShop, bundle = BUNDLE, publishOnly = false): Promise<string> {
  return createDeployToken(t.db, { bundle, label: 'Test', publishOnly });
}

/** A well-formed request for any route. The ids in its path are of things that belong to the holder. */
export async function sampleRequest(t: TestShop, call: string, holder: Person): Promise<Sample> {
  async function lines() {
    await t.call(holder, 'POST', '/api/addresses/new', ADDRESS);
    return [line(await t.makeProduct({ quantity: 1000 }))];
  }
  const named = () => ({ name: newId(), description: 'New' });
  const asOwner = async (method: 'GET' | 'POST' | 'PUT' | 'DELETE', url: string, body?: object) =>
    (await t.call(t.owner, method, url, body)).data;
  let order: Order;
  async function orderId() {
    order = (await placeOrder(t, holder, await lines())).data;
    if (call === 'POST /api/orders/:orderId/invoice') {
      // As an order that was dispatched before there were invoices.
      await t.db.updateTable('orders').set({ status: 'Dispatched' }).where('id', '=', order._id).execute();
    } else if (/returns|invoice|documents/.test(call)) await setStatus(t, order, 'Delivered');
    return order._id;
  }
  const variantId = async () => (await t.makeProduct()).variants[0]?._id as string;
  const values: Record<string, () => string | Promise<string>> = {
    ':userId': async () => {
      const person = await t.makePerson();
      const { _id } = person;
      // A block reaches everyone with the same number.
      await t.call(person, 'POST', '/api/addresses/new', { ...ADDRESS, mobile: '9000000001' });
      if (call === 'DELETE /api/blocked-buyers/:userId') await asOwner('PUT', `/api/blocked-buyers/${_id}`);
      return _id;
    },
    ':addressId': async () => (await t.call(holder, 'POST', '/api/addresses/new', ADDRESS)).data._id,
    ':categoryId': async () =>
      /^(PUT|DELETE)/.test(call) ? (await asOwner('POST', '/api/categories', named()))._id : t.categoryId,
    ':subCategoryId': async () =>
      (await asOwner('POST', `/api/categories/${t.categoryId}`, named())).subCategories.at(-1)._id,
    ':productId': async () => (await t.makeProduct())._id,
    // A removed variant that one piece has come back to.
    ':variantId': async () => {
      const plain = await t.makeProduct();
      const sold = (await placeOrder(t, t.owner, [line(plain)])).data;
      await editProduct(t, plain, {
        variants: ['S', 'M'].map((Size) => ({ options: { Size }, price: 500, quantity: 2 })),
      });
      await setStatus(t, sold, 'Cancelled');
      return plain.variants[0]?._id as string;
    },
    ':orderId': orderId,
    ':documentId': async () =>
      (
        await t.db
          .selectFrom('documents')
          .select('id')
          .where('order_id', '=', order._id)
          .executeTakeFirstOrThrow()
      ).id,
    ':importId': () => UNKNOWN_ID,
    ':pinCode': () => ADDRESS.pinCode,
    ':policyName': async () =>
      (await asOwner('PUT', '/api/settings/pages', { terms: 'Be kind.' })) && 'terms',
    ':bundle': () => BUNDLE,
    '*': async () =>
      call === 'GET /media/*'
        ? (await upload(t, holder, await plainPicture().png().toBuffer())).data.url.replace('/media/', '')
        : 'missing.js',
  };
  const build = () => ({ release: '{}', files: { 'main.js': 'AA==' } });
  const bodies: Record<string, () => Sample['body'] | Promise<Sample['body']>> = {
    'POST /api/users/register': () => ({
      username: 'Newcomer',
      email: `new-${newId().slice(0, 8)}@example.in`,
      password: PASSWORD,
    }),
    'POST /api/users/login': () => ({ email: holder.email, password: PASSWORD }),
    'POST /api/users/profile': () => ({ imageUrl: 'https://pictures.example/me.png' }),
    'POST /api/users/change-password': () => ({ password: PASSWORD }),
    'PUT /api/users/:userId': () => ({ isAdmin: true, isSuperAdmin: false }),
    'POST /api/addresses/new': () => ADDRESS,
    'PUT /api/addresses/:addressId': () => ({ ...ADDRESS, city: 'Pune' }),
    'POST /api/categories': named,
    'POST /api/categories/:categoryId': named,
    'POST /api/products': () => ({
      ...t.productInput(),
      images: ['https://pictures.example/kettle.png'],
      details: { origin: 'India' },
      tax: TAX,
      variants: ['S', 'M'].map((Size) => ({ options: { Size }, price: 799, mrp: 999, quantity: 5 })),
    }),
    'PUT /api/products/:productId': () => ({ ...t.productInput({ quantity: 4 }), expectedQuantity: 10 }),
    'POST /api/carts': async () => ({ products: await lines() }),
    'POST /api/orders/place': async () => ({
      products: await lines(),
      grandTotal: 838.95,
      paymentType: 'COD',
    }),
    'POST /api/orders/:orderId': () => ({ orderStatus: 'Processing' }),
    'POST /api/users/forgot-password': () => ({ email: holder.email }),
    'POST /api/users/reset-password': () => ({ token: 'unknown', password: PASSWORD }),
    'POST /api/users/reset-password/check': () => ({ token: 'unknown' }),
    'POST /api/manage/unplaced-stock/:variantId': () => ({ writeOff: 1 }),
    'PUT /api/categories/:categoryId': named,
    'PUT /api/sub-categories/:subCategoryId': () => ({ ...named(), tax: TAX }),
    'POST /api/manage/products/archive': async () => ({ ids: [(await t.makeProduct())._id] }),
    'POST /api/manage/products/restore': async () => ({
      ids: [(await asOwner('DELETE', `/api/products/${(await t.makeProduct())._id}`))._id],
    }),
    'POST /api/imports/:importId/check': () => ({ category: 'Fashion', stock: 1, map: { title: 'Name' } }),
    'POST /api/orders/statuses': async () => ({ orders: [await orderId()], orderStatus: 'Processing' }),
    'PUT /api/orders/:orderId/tracking': () => ({ courier: 'Post', trackingNumber: 'EE1' }),
    'PUT /api/orders/:orderId/address': () => ({ ...ADDRESS, city: 'Pune' }),
    'POST /api/orders/:orderId/returns': () => ({
      lines: [{ variant: order.products[0]?.variant, count: 1 }],
      restock: true,
      refundNote: 'Paid in cash',
    }),
    'POST /api/orders/:orderId/invoice': () => ({ stateCode: '33', hsns: [{ position: 0, hsn: TAX.hsn }] }),
    'POST /api/search/searches': () => ({ q: 'kettle' }),
    'PUT /api/search/synonyms': () => ({ groups: [['kettle', newId()]] }),
    'PUT /api/documents/numbering': () => ({ invoice: (nextNumber += 100) }),
    'PUT /api/settings/identity': () => ({ name: newId(), logoUrl: 'https://pictures.example/logo.png' }),
    'PUT /api/settings/seller': () => ({
      legalName: newId(),
      address: 'Madurai',
      stateCode: '33',
      gstin: '',
    }),
    'PUT /api/settings/care': () => ({
      email: 'care@shop.example',
      phone: '9876543210',
      officerName: newId(),
    }),
    'PUT /api/settings/tax': async () => ({
      pricesIncludeTax: !(await asOwner('GET', '/api/settings')).tax.pricesIncludeTax,
      existingPrices: 'keep',
    }),
    'PUT /api/settings/cod': () => ({
      pinCodes: '',
      largestOrder: (nextNumber += 100) + 1e6,
      openOrderCap: null,
    }),
    'PUT /api/settings/accounts': () => ({ emailLength: 60, passwordLength: 20 }),
    'PUT /api/settings/pages': () => ({ shipping: newId(), terms: 'Be kind.' }),
    'POST /api/releases/reports': () => ({ reports: [{ releaseId: '0'.repeat(16), kind: 'use' }] }),
    'POST /api/releases/previews': () => ({ releases: ['0'.repeat(16)], minutes: 5 }),
    'POST /api/releases/:bundle/check': build,
    'POST /api/releases/:bundle/publish': build,
    'POST /api/releases/:bundle/promote': () => ({ id: '0'.repeat(16), canary: 5 }),
  };
  const queries: Record<string, () => string | Promise<string>> = {
    'GET /api/documents/monthly': () => 'month=2026-04&report=states',
    'GET /api/carts/goods': async () => `variants=${await variantId()}`,
    'GET /api/packing-slips': async () => `orders=${await orderId()}`,
    'GET /api/contact': async () =>
      (await asOwner('PUT', '/api/settings/care', { phone: '9876543210' })) && '',
  };
  const params: Sample['params'] = {};
  for (const [name] of call.matchAll(/:\w+|\*/g)) params[name] = (await values[name]?.()) ?? 'unknown';
  return { params, query: await queries[call]?.(), body: await bodies[call]?.() };
}

export function fillPath(path: string, params: Sample['params']): string {
  return path.replace(/:\w+|\*/g, (name) => params[name] ?? '');
}
