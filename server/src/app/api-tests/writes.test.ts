/** Every route that writes must refuse a stale write, be safe to repeat, or be listed here with the reason why not. */

import type { Route } from '../../platform/routing/route';
import { ROUTES } from '../routes';
import { fillPath, sampleRequest } from '../../testing/sample-requests';
import { everythingStored } from '../../testing/stored';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const nameOf = ({ method, path }: Route) => `${method} ${path}`;

const EXEMPT: Record<string, string> = {
  'POST /api/users/logout': 'It ends only the session that sends it',
  'POST /api/two-step/setup': 'It changes no login until a code confirms its secret',
  'POST /api/two-step/on': 'Its code works once, and only with the secret that the screen showed',
  'POST /api/two-step/recovery-codes': 'Its code works once, and a stored reply would hold the new codes',
  'POST /api/two-step/off': 'Its code works once',
  'POST /api/settings/test-mail': 'It stores nothing',
  'POST /api/message-gateway/test': 'It stores nothing but its outcome',
  'POST /api/guest-orders/claim-code': 'It only sends a code',
  'POST /api/guest-orders/claim': 'Its code works once, and it edits nothing that a screen showed',
  'POST /api/media': 'A picture is named by its content, so a repeat stores nothing new',
  'POST /api/keys':
    'A stored reply would hold the key in the clear. A repeat makes a second key that nobody knows',
  'POST /api/couriers/templates': 'It stores nothing',
  'POST /api/couriers/reports/preview': 'It stores nothing',
  'POST /api/couriers/reports': "It takes a file and its preview's version, so the report tests cover it",
  'POST /api/cash/remittances/preview': 'It stores nothing',
  'POST /api/cash/remittances': "It takes a file and its preview's version, so the cash tests cover it",
  'POST /api/manage/photos': 'It only adds a picture, and a repeat adds none',
  'POST /api/manage/picture-copies': 'It queues each link once, however often it is sent',
  'POST /api/orders/:orderId/lines/quote': 'It stores nothing',
  'POST /api/orders/:orderId/return-requests/:requestId/photo':
    'A request has one photo, so a repeat adds none',
  'POST /api/imports': 'An upload changes nothing in the shop until it is applied',
  'POST /api/imports/:importId/check': 'It only makes a new preview',
  'POST /api/imports/:importId/apply': 'It needs a running job, so the import tests cover it',
};

// A visitor edits nothing that a screen showed, and releases have `expect`.
const writes = ROUTES.filter(
  (route) =>
    route.method !== 'GET' && !['public', 'releaser'].includes(route.access) && !EXEMPT[nameOf(route)],
);

async function prepare(route: Route) {
  const caller = await t.makePerson('superAdmin');
  const { params, body } = await sampleRequest(t, nameOf(route), caller);
  return (extra = {}, headers = {}) =>
    t.call(caller, route.method, fillPath(route.path, params), { ...body, ...extra }, headers);
}

test('each exemption names a route', () => {
  expect(ROUTES.map(nameOf)).toEqual(expect.arrayContaining(Object.keys(EXEMPT)));
});

test.each(writes.filter((route) => !route.creates))(
  '$method $path refuses a write that is based on other values, and changes nothing',
  async (route) => {
    const send = await prepare(route);
    const before = await everythingStored(t);
    expect(await send({ basedOn: { unknown: 1 } })).toMatchObject({
      status: 409,
      data: { reason: 'stale', changes: [{ field: expect.stringMatching(/unknown$/), was: 1, now: null }] },
    });
    expect(await everythingStored(t)).toEqual(before);
  },
);

test.each(writes.filter((route) => route.creates))(
  '$method $path, repeated with its key, gives the first reply and makes nothing more',
  async (route) => {
    const send = await prepare(route);
    const key = { 'idempotency-key': 'one' };
    const first = await send({}, key);
    const before = await everythingStored(t);
    expect(await send({}, key)).toEqual(first);
    expect(await everythingStored(t)).toEqual(before);
    expect(route.multipart).toBeUndefined();
  },
);

describe('a create with an Idempotency-Key', () => {
  const create = (key: string, fields: object, as = t.owner) =>
    t.call(as, 'POST', '/api/products', t.productInput(fields), { 'idempotency-key': key });
  const titled = async (title: string) =>
    (await t.db.selectFrom('products').select('id').where('title', '=', title).execute()).length;

  test('makes one product when it is sent five times at once', async () => {
    const replies = await Promise.all([1, 2, 3, 4, 5].map(() => create('race', { title: 'Raced' })));
    expect(replies.filter(({ status }) => status !== 200 && status !== 503)).toEqual([]);
    expect(await titled('Raced')).toBe(1);
  });

  test('says that the first try was saved when the second differs', async () => {
    await create('edited', { title: 'First' });
    expect(await create('edited', { title: 'Second' })).toMatchObject({
      status: 409,
      data: { reason: 'already-created' },
    });
    expect(await titled('Second')).toBe(0);
  });

  test("can be mended after a refusal, and never gets another person's reply", async () => {
    expect((await create('shared', { title: 'Mine', subCategoryId: '0'.repeat(24) })).status).not.toBe(200);
    expect((await create('shared', { title: 'Mine' })).status).toBe(200);
    await create('shared', { title: 'Mine' }, await t.makePerson('admin'));
    expect(await titled('Mine')).toBe(2);
  });
});

test('basedOn must be an object', async () => {
  expect(await t.call(t.owner, 'PUT', '/api/settings/pages', { basedOn: 'old' })).toMatchObject({
    status: 400,
    data: { field: 'basedOn' },
  });
});
