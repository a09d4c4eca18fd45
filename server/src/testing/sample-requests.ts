import { newId } from '../database/ids';
import { createDeployToken } from '../releases/deploy-tokens';
import { line, placeOrder, plainPicture, upload } from './shopping';
import { ADDRESS, PASSWORD, type Person, type TestShop } from './test-shop';

const BUNDLE = 'mfe-catalog';

export interface Sample {
  params: Record<string, string>;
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
  const values: Record<string, () => string | Promise<string>> = {
    ':userId': async () => (await t.makePerson())._id,
    ':addressId': async () => (await t.call(holder, 'POST', '/api/addresses/new', ADDRESS)).data._id,
    ':categoryId': () => t.categoryId,
    ':productId': async () => (await t.makeProduct())._id,
    ':orderId': async () => (await placeOrder(t, holder, await lines())).data._id,
    ':bundle': () => BUNDLE,
    '*': async () =>
      call === 'GET /media/*'
        ? (await upload(t, holder, await plainPicture().png().toBuffer())).data.url.replace('/media/', '')
        : 'missing.js',
  };
  const named = () => ({ name: newId(), description: 'New' });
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
    'POST /api/products': () => t.productInput(),
    'PUT /api/products/:productId': () => ({ ...t.productInput({ quantity: 4 }), expectedQuantity: 10 }),
    'POST /api/carts': async () => ({ products: await lines() }),
    'POST /api/orders/place': async () => ({
      products: await lines(),
      grandTotal: 838.95,
      paymentType: 'COD',
    }),
    'POST /api/orders/:orderId': () => ({ orderStatus: 'Processing' }),
    'POST /api/releases/reports': () => ({ reports: [{ releaseId: '0'.repeat(16), kind: 'use' }] }),
    'POST /api/releases/previews': () => ({ releases: ['0'.repeat(16)], minutes: 5 }),
    'POST /api/releases/:bundle/check': build,
    'POST /api/releases/:bundle/publish': build,
    'POST /api/releases/:bundle/promote': () => ({ id: '0'.repeat(16), canary: 5 }),
  };
  const params: Sample['params'] = {};
  for (const [name] of call.matchAll(/:\w+|\*/g)) params[name] = (await values[name]?.()) ?? 'unknown';
  return { params, body: await bodies[call]?.() };
}

export function fillPath(path: string, params: Sample['params']): string {
  return path.replace(/:\w+|\*/g, (name) => params[name] ?? '');
}
