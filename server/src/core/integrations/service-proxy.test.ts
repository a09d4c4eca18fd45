import { createVerifier } from 'fast-jwt';
import { newId } from '../../platform/database/ids';
import { ownServers, until } from '../../testing/own-server';
import { line, placeOrder } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { askAsVisitor } from '../../web/page/first-paint/ask-as-visitor';

const t = testShop({ PUBLIC_URL: 'https://shop.example.in' });
const startServer = ownServers();
const JSON_TYPE = { 'content-type': 'application/json' };

async function service(
  answer: Parameters<typeof startServer>[0] = (response) => response.writeHead(200, JSON_TYPE).end('{}'),
) {
  const [started, name] = [await startServer(answer), `app-${newId()}`];
  const { data } = await t.call(t.owner, 'POST', '/api/services', { name, url: `${started.url}/base` });
  return { ...started, ...data, name, path: `/api/apps/${name}` };
}

test('a service learns who is calling from a short-lived token, and never gets their session', async () => {
  const { name, path, secret, received } = await service((response) =>
    response.writeHead(201, { ...JSON_TYPE, 'set-cookie': 'haat_preview=x' }).end('{"made":true}'),
  );
  const shopper = await t.makePerson();
  const headers = {
    'x-auth-token': shopper.token,
    cookie: 'haat_canary=1',
    authorization: 'Bearer x',
    'x-haat-caller': 'forged',
    'content-type': 'text/csv',
  };
  const reply = await t.app.inject({
    method: 'PATCH',
    url: `${path}/notes/7?a=b%20c`,
    headers,
    payload: 'a,b',
  });
  await t.app.inject(path);

  expect([reply.statusCode, reply.json(), reply.headers['set-cookie']]).toEqual([
    201,
    { made: true },
    undefined,
  ]);
  expect(reply.headers['content-security-policy']).toContain('sandbox');
  expect(received).toMatchObject([
    { method: 'PATCH', url: '/base/notes/7?a=b%20c', body: 'a,b' },
    { method: 'GET', url: '/base/' },
  ]);
  expect(JSON.stringify(received)).not.toMatch(new RegExp(`${shopper.token}|haat_canary|Bearer|forged`));
  const verify = createVerifier({ key: secret, allowedAud: name, allowedIss: 'https://shop.example.in' });
  const [asShopper, asVisitor] = received.map(({ headers }) => verify(headers['x-haat-caller']));
  expect(asShopper).toMatchObject({
    sub: shopper._id,
    email: shopper.email,
    isAdmin: false,
    exp: asShopper.iat + 60,
  });
  expect(asVisitor).not.toHaveProperty('sub');
});

test.each<[string, Parameters<typeof startServer>[0]]>([
  ['a page', (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<script></script>')],
  ['a script', (response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end('1')],
  ['broken JSON', (response) => response.writeHead(200, JSON_TYPE).end('{"a":')],
  ['a redirect', (response) => response.writeHead(302, { location: '/elsewhere' }).end()],
  ['too much', (response) => response.end('x'.repeat(6 * 2 ** 20))],
  ['no HTTP', (response) => response.socket?.end('rubbish')],
])('a service that answers %s gives a 502 that a shopper can read', async (_what, answer) => {
  const { path, received } = await service(answer);
  expect(await t.call(null, 'GET', path)).toEqual({
    status: 502,
    msg: expect.stringContaining('not working'),
    data: null,
  });
  expect(received).toHaveLength(1);
});

test('a service that is down gives a 502, and one that was removed a 404', async () => {
  const { _id, path, server } = await service();
  server.close();
  expect((await t.call(null, 'GET', path)).status).toBe(502);
  await t.call(t.owner, 'DELETE', `/api/services/${_id}`);
  expect((await t.call(null, 'GET', path)).status).toBe(404);
});

test('a service that never answers gives a 504', async () => {
  const { path } = await service(() => undefined);
  jest.replaceProperty(t.runtime.settings, 'serviceMs', 50);
  expect((await t.call(null, 'GET', path)).status).toBe(504);
});

test('while a slow service holds all of its calls, further ones are refused, and an order goes through', async () => {
  const held = [];
  const [slow, quick] = [await service((response) => held.push(response)), await service()];
  const waiting = Array.from({ length: 50 }, () =>
    t.app.inject(slow.path).then(({ statusCode }) => statusCode),
  );
  await until(() => held.length === 50);
  expect((await t.call(null, 'GET', slow.path)).status).toBe(503);
  expect((await t.call(null, 'GET', quick.path)).status).toBe(200);
  expect((await placeOrder(t, await t.makePerson(), [line(await t.makeProduct())])).status).toBe(200);
  for (const response of held) response.end();
  expect(new Set(await Promise.all(waiting))).toEqual(new Set([200]));
});

test("a service's 401 does not log the shopper out, and an ended session does", async () => {
  const { path } = await service((response) => response.writeHead(401, JSON_TYPE).end('{}'));
  expect((await t.call(t.owner, 'GET', path)).status).toBe(403);
  expect((await t.call({ token: 'ended' }, 'GET', path)).status).toBe(401);
});

test('neither a first paint, a path that climbs nor a large body reaches a service', async () => {
  const { path, received } = await service();
  expect((await askAsVisitor(t.app, `${path}/notes`)).status).toBe(403);
  expect((await t.call(null, 'GET', `${path}/..%2fsecret`)).status).toBe(404);
  expect((await t.call(null, 'POST', path, 'x'.repeat(2 ** 20))).status).toBe(413);
  expect(received).toEqual([]);
});
