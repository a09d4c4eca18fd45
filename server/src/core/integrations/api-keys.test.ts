import { API_SCOPES } from '@haat/shared-contracts/integrations/names';
import { ROUTES } from '../../app/routes';
import { fillPath, sampleRequest } from '../../testing/sample-requests';
import { everythingStored } from '../../testing/stored';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const SCOPES = Object.keys(API_SCOPES);

async function makeKey(scopes: string[], maker = t.owner) {
  const { data } = await t.call(
    maker,
    'POST',
    '/api/keys',
    { label: 'Courier', scopes },
    { 'idempotency-key': 'one' },
  );
  const headers = { authorization: `Bearer ${data.secret}` };
  return {
    ...data,
    headers,
    listOrders: async () => (await t.call(null, 'GET', '/api/orders/all', undefined, headers)).status,
  };
}

test('a key makes the calls of its scopes, and no other', async () => {
  const [wrong, refusing] = [[], []];
  for (const { method, path, scope, multipart } of ROUTES.filter(({ access }) => access !== 'public')) {
    const { params, query = '', body } = await sampleRequest(t, `${method} ${path}`, t.owner);
    const statusWith = async (scopes: string[]) =>
      (
        await t.app.inject({
          method,
          url: `${fillPath(path, params)}?${query}`,
          payload: body,
          headers: (await makeKey(scopes)).headers,
        })
      ).statusCode;
    if ((await statusWith(SCOPES.filter((other) => other !== scope))) !== 403) wrong.push(path);
    if (scope && (await statusWith([scope])) !== (multipart ? 400 : 200)) refusing.push(path);
  }
  expect({ wrong, refusing }).toEqual({ wrong: [], refusing: [] });
});

test('a key ends when it is revoked, and when its maker loses the role', async () => {
  const maker = await t.makePerson('superAdmin');
  const [revoked, kept] = [await makeKey(['orders:read'], maker), await makeKey(['orders:read'], maker)];
  await t.call(t.owner, 'DELETE', `/api/keys/${revoked._id}`);
  expect([await revoked.listOrders(), await kept.listOrders()]).toEqual([401, 200]);
  for (const isSuperAdmin of [false, true]) {
    await t.call(t.owner, 'PUT', `/api/users/${maker._id}`, { isAdmin: true, isSuperAdmin });
    expect(await kept.listOrders()).toBe(401);
  }
});

test('the audit log names the key, and nothing stored holds it', async () => {
  const { secret, headers } = await makeKey(['products:write']);
  await t.call(null, 'POST', '/api/products', t.productInput(), headers);
  expect((await t.call(t.owner, 'GET', '/api/audit?limit=1')).data).toMatchObject([
    { actorName: 'API key Courier' },
  ]);
  expect(JSON.stringify(await everythingStored(t))).not.toContain(secret);
});
