import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { createApp } from '../../app/create-app';
import { PASSWORD, testShop } from '../../testing/test-shop';
import { readSettings, type Environment } from '../runtime/settings';
import { createMetricsApp } from './metrics';

const t = testShop();
const apps: FastifyInstance[] = [];

afterEach(async () => {
  jest.restoreAllMocks();
  await Promise.all(apps.splice(0).map((app) => app.close()));
});

async function appWith(env: Environment) {
  const lines: string[] = [];
  const app = await createApp({ ...t.runtime, settings: readSettings({ ...t.env, ...env }) }, (line) =>
    lines.push(line),
  );
  apps.push(app);
  return { app, lines, entries: () => lines.map((line) => JSON.parse(line)) };
}

const PICTURE = `/media/${'0'.repeat(32)}.webp`;

function failStoreWith(fields: object) {
  jest.spyOn(t.runtime.files, 'read').mockRejectedValueOnce(Object.assign(new Error('It failed'), fields));
}

describe('the log', () => {
  test.each([
    ['/api/products/abc?q=1', '/api/products/:productId', 400],
    ['/healthz', '/healthz', 200],
    ['/%zz', 'unmatched', 400],
  ])('has one JSON line for %s, with the id that the reply carries', async (url, route, status) => {
    const { app, entries } = await appWith({ HAAT_LOG: 'info' });
    const { headers } = await app.inject({ url, headers: { 'x-request-id': 'chosen-by-the-client' } });
    expect(headers['x-request-id']).toMatch(/^[0-9a-f-]{36}$/);
    expect(entries()).toEqual([
      expect.objectContaining({
        level: 'info',
        requestId: headers['x-request-id'],
        method: 'GET',
        route,
        status,
      }),
    ]);
  });

  test('holds no token, password, e-mail or query string, even from a database error', async () => {
    const { app, lines, entries } = await appWith({ HAAT_LOG: 'info', HAAT_TRUSTED_PROXIES: 'loopback' });
    const { email, token } = t.owner;
    app.get('/broken', () => sql`select ${sql.id(`${token}\n    at ${email}`)} from users`.execute(t.db));
    const headers = {
      'x-auth-token': token,
      'x-forwarded-for': email,
      authorization: 'Bearer deploy-secret',
      cookie: 'haat_preview=preview-secret',
    };
    await app.inject({ method: 'POST', url: '/api/users/login', payload: { email, password: PASSWORD } });
    const urls = [
      '/preview?token=preview-secret',
      `/api/users?q=${email}`,
      `/${email}`,
      `/%zz${email}`,
      '/api/releases',
      '/broken',
    ];
    for (const url of urls) await app.inject({ url, headers });

    expect(entries().filter(({ level }) => level === 'info')).toHaveLength(urls.length + 1);
    expect(entries().filter(({ level }) => level === 'error')).toMatchObject([
      { route: '/broken', error: { code: expect.stringMatching(/^(SQLITE_ERROR|42703)$/) } },
    ]);
    for (const secret of [email, token, PASSWORD, 'secret', '?'])
      expect(lines.join('\n')).not.toContain(secret);
  });

  test.each([
    ['error', 1],
    ['off', 0],
  ])('at HAAT_LOG=%s has %d lines after a success and a failure', async (level, count) => {
    const { app, lines } = await appWith({ HAAT_LOG: level });
    await app.inject('/healthz');
    failStoreWith({});
    expect((await app.inject(PICTURE)).statusCode).toBe(500);
    expect(lines).toHaveLength(count);
  });

  test('says once that a proxy is not trusted', async () => {
    const { app, entries } = await appWith({ HAAT_LOG: 'info', HAAT_RATE_LIMIT: 'on' });
    const warnings = () => entries().filter(({ level }) => level === 'warn');
    const forward = (remoteAddress: string) =>
      app.inject({ url: '/healthz', remoteAddress, headers: { 'x-forwarded-for': '192.0.2.1' } });
    await forward('127.0.0.1');
    expect(warnings()).toEqual([]);
    await forward('10.0.0.1');
    await forward('10.0.0.1');
    expect(warnings()).toMatchObject([{ msg: expect.stringContaining('HAAT_TRUSTED_PROXIES') }]);
  });
});

test.each([
  ['STORE_UNAVAILABLE', 'store-unavailable'],
  ['ENOSPC', 'disk-full'],
])('a store error %s gives 503 with Retry-After, and the next request is served', async (code, outage) => {
  const { app, entries } = await appWith({ HAAT_LOG: 'error' });
  failStoreWith({ code });
  const reply = await app.inject(PICTURE);
  expect([reply.statusCode, reply.headers['retry-after']]).toEqual([503, '5']);
  expect(reply.json().msg).toMatch(/try again in a moment/);
  expect(entries()).toMatchObject([{ level: 'error', outage }]);
  expect((await app.inject(PICTURE)).statusCode).toBe(404);
});

test('metrics count requests by route pattern, and are not on the shop’s own server', async () => {
  const { app } = await appWith({ HAAT_LOG: 'off' });
  const metrics = createMetricsApp(app);
  apps.push(metrics);
  for (const id of ['a', 'b']) await app.inject(`/api/products/${id.repeat(24)}`);
  failStoreWith({ code: 'ENOSPC' });
  await app.inject(PICTURE);

  const { body } = await metrics.inject('/metrics');
  expect(body).toContain(
    'haat_request_duration_seconds_count{method="GET",route="/api/products/:productId",status="404"} 2',
  );
  expect(body).toContain('haat_outage_errors_total{outage="disk-full"} 1');
  expect((await app.inject('/metrics')).body).not.toContain('haat_request');
});

test.each([
  ['https://shop.example.in', 'max-age=31536000'],
  ['http://shop.example.in', undefined],
])('replies carry the security headers, and at %s HSTS is %s', async (PUBLIC_URL, hsts) => {
  const { app } = await appWith({ PUBLIC_URL });
  for (const url of ['/healthz', '/api/users/me', '/api/nothing']) {
    const { headers } = await app.inject(url);
    expect(headers['strict-transport-security']).toBe(hsts);
    expect(headers).toMatchObject({
      'content-security-policy': "default-src 'none';frame-ancestors 'none'",
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'no-referrer',
    });
  }
  expect((await app.inject('/')).headers['content-security-policy']).toContain("script-src 'self'");
});
