import { openTestShop, PASSWORD, testShop, type Person } from '../../testing/test-shop';
import { sharedCounters } from '../../platform/rate-limits/counters';
import { networkOf } from '../../platform/rate-limits/network';

const PROXY = '10.0.0.1';
const t = testShop({ HAAT_RATE_LIMIT: 'on', HAAT_TRUSTED_PROXIES: '10.0.0.0/24' });

beforeEach(() => t.db.deleteFrom('rate_limits').execute());
afterEach(() => jest.restoreAllMocks());

function post(url: string, remoteAddress: string, payload: object, headers = {}) {
  return t.app.inject({ method: 'POST', url, remoteAddress, payload, headers });
}

function logIn(email: string, password: string, from: string, headers = {}) {
  return post('/api/users/login', from, { email, password }, headers);
}

/** Sends them all at once, and counts the replies by status. */
async function tally(count: number, send: (index: number) => Promise<{ statusCode: number }>) {
  const counts: Record<number, number> = {};
  for (const { statusCode } of await Promise.all(Array.from({ length: count }, (_, index) => send(index)))) {
    counts[statusCode] = (counts[statusCode] ?? 0) + 1;
  }
  return counts;
}

/** Puts every open window at that many uses, which spares hundreds of password hashes. */
async function fillWindows(used: number) {
  await t.db.updateTable('rate_limits').set({ used }).execute();
}

describe('logging in', () => {
  test('of 30 guesses at once, in any letter case, exactly 10 are tried', async () => {
    const { email } = await t.makePerson();
    const guess = (index: number) => logIn(index % 2 ? email.toUpperCase() : email, 'wrong', '192.0.2.1');
    expect(await tally(30, guess)).toEqual({ 401: 10, 429: 20 });

    const refused = await logIn(email, PASSWORD, '192.0.2.1');
    expect(refused.json()).toEqual({
      msg: 'Too many failed logins. Please try again in 15 minutes',
      data: null,
    });
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect(Number(refused.headers['retry-after'])).toBeLessThanOrEqual(900);
  });

  test('a guesser locks out neither the owner elsewhere nor a neighbour on the same address', async () => {
    const [owner, neighbour] = [await t.makePerson(), await t.makePerson()];
    expect(await tally(11, () => logIn(owner.email, 'wrong', '192.0.2.2'))).toEqual({ 401: 10, 429: 1 });
    expect((await logIn(owner.email, PASSWORD, '192.0.2.3')).statusCode).toBe(200);
    expect((await logIn(neighbour.email, PASSWORD, '192.0.2.2')).statusCode).toBe(200);
  });

  test('right passwords are not counted', async () => {
    const { email } = await t.makePerson();
    for (let turn = 0; turn < 12; turn++)
      expect((await logIn(email, PASSWORD, '192.0.2.4')).statusCode).toBe(200);
  });

  test('at an address with many failures, right passwords get in, and each e-mail has 3 tries', async () => {
    const { email } = await t.makePerson();
    await logIn('first@example.in', 'wrong', '192.0.2.5');
    await fillWindows(500);
    expect((await logIn(email, 'mistyped', '192.0.2.5')).statusCode).toBe(401);
    expect((await logIn(email, PASSWORD, '192.0.2.5')).statusCode).toBe(200);
    expect(await tally(5, () => logIn('next@example.in', 'wrong', '192.0.2.5'))).toEqual({ 401: 3, 429: 2 });
  });

  test("a guesser at the owner's own address does not lock out the owner's browser", async () => {
    const [owner, guesser] = [await t.makePerson(), await t.makePerson()];
    const browserOf = async ({ email }: Person) => ({
      cookie: String((await logIn(email, PASSWORD, '192.0.2.20')).headers['set-cookie']).split(';')[0],
    });
    const [ownBrowser, otherBrowser] = [await browserOf(owner), await browserOf(guesser)];
    const guess = (browser: object) => () => logIn(owner.email, 'wrong', '192.0.2.21', browser);
    expect(await tally(11, guess({}))).toEqual({ 401: 10, 429: 1 });
    expect(await tally(2, guess(otherBrowser))).toEqual({ 429: 2 });
    expect((await logIn(owner.email, PASSWORD, '192.0.2.21', ownBrowser)).statusCode).toBe(200);
    expect(await tally(11, guess(ownBrowser))).toEqual({ 401: 10, 429: 1 });
  });

  test('guesses from many addresses slow down and then stop, while the owner gets in from home', async () => {
    const { email } = await t.makePerson();
    await logIn(email, PASSWORD, '192.0.2.22');
    expect(await tally(30, (index) => logIn(email, 'wrong', `198.51.100.${index}`))).toEqual({ 401: 30 });
    expect(await tally(5, () => logIn(email, 'wrong', '192.0.2.23'))).toEqual({ 401: 3, 429: 2 });
    expect((await logIn(email, PASSWORD, '192.0.2.24')).statusCode).toBe(200);
    await t.db.updateTable('rate_limits').set({ used: 98 }).where('used', '>=', 30).execute();
    expect(await tally(5, (index) => logIn(email, 'wrong', `203.0.113.${index}`))).toEqual({
      401: 2,
      429: 3,
    });
    expect((await logIn(email, PASSWORD, '192.0.2.22')).statusCode).toBe(200);
  });

  test('the limit lifts when its window ends, and the ended windows are removed', async () => {
    const { email } = await t.makePerson();
    await tally(10, () => logIn(email, 'wrong', '192.0.2.6'));
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 15 * 60_000);
    expect((await logIn(email, PASSWORD, '192.0.2.6')).statusCode).toBe(200);
    expect(await t.db.selectFrom('rate_limits').selectAll().where('used', '>', 0).execute()).toEqual([]);
  });

  test('X-Forwarded-For counts only from a trusted proxy, and only the part that the proxy wrote', async () => {
    const guess = (from: string, forwarded: string) =>
      logIn('forwarded@example.in', 'wrong', from, { 'x-forwarded-for': forwarded });
    expect(await tally(11, (index) => guess('192.0.2.7', `198.51.100.${index}`))).toEqual({
      401: 10,
      429: 1,
    });
    expect((await guess(PROXY, '198.51.100.1, 192.0.2.7')).statusCode).toBe(429);
    expect((await guess(PROXY, '192.0.2.8')).statusCode).toBe(401);
  });

  test('HAAT_RATE_LIMIT=off counts nothing', async () => {
    const open = await openTestShop({ HAAT_RATE_LIMIT: 'off' });
    const payload = { email: 'nobody@example.in', password: 'wrong' };
    const counts = await tally(11, () =>
      open.app.inject({ method: 'POST', url: '/api/users/login', payload }),
    );
    await open.close();
    expect(counts).toEqual({ 401: 11 });
  });
});

test('an address registers a crowd of 5,000 in a window', async () => {
  const register = (index: number, from = '192.0.2.9') =>
    post('/api/users/register', from, {
      username: 'Tester',
      email: `new${index}@example.in`,
      password: PASSWORD,
    });
  await register(100);
  await fillWindows(4_998);
  expect(await tally(4, register)).toEqual({ 200: 2, 429: 2 });
  expect((await register(101, '192.0.2.10')).statusCode).toBe(200);
});

test("a crowd's requests for reset links do not use up their address", async () => {
  const ask = (email: string) => post('/api/users/forgot-password', '192.0.2.15', { email });
  await ask('first@example.in');
  await fillWindows(1_000);
  expect((await ask('next@example.in')).statusCode).toBe(200);
});

test('an account places 20 orders in a window; refused orders are free, and a repeat still answers', async () => {
  const { _id: product } = await t.makeProduct({ quantity: 100 });
  const [buyer, neighbour] = [await t.makePerson(), await t.makePerson()];
  const order = ({ token }: Person, key: string, count = 1) =>
    post(
      '/api/orders/place',
      '192.0.2.11',
      { products: [{ product, count }] },
      { 'x-auth-token': token, 'idempotency-key': key },
    );

  expect(await tally(5, (index) => order(buyer, `short-${index}`, 101))).toEqual({ 409: 5 });
  const first = (await order(buyer, 'first')).json().data._id;
  expect(await tally(25, (index) => order(buyer, `key-${index}`))).toEqual({ 200: 19, 429: 6 });
  expect((await order(buyer, 'first')).json().data._id).toBe(first);
  expect((await order(neighbour, 'first')).statusCode).toBe(200);
  expect((await t.call(null, 'GET', `/api/products/${product}`)).data.quantity).toBe(79);
});

test('a shopper has 20 tries at an upload, and an admin has more', async () => {
  const upload = ({ token }: Person) => post('/api/media', '192.0.2.12', {}, { 'x-auth-token': token });
  const shopper = await t.makePerson();
  expect(await tally(22, () => upload(shopper))).toEqual({ 400: 20, 429: 2 });
  expect(await tally(22, () => upload(t.owner))).toEqual({ 400: 22 });
});

test('release reports are limited without a write', async () => {
  const report = (from: string) => post('/api/releases/reports', from, { reports: [] });
  expect(await tally(302, () => report('192.0.2.13'))).toEqual({ 200: 300, 429: 2 });
  expect((await report('192.0.2.14')).statusCode).toBe(200);
  expect(await t.db.selectFrom('rate_limits').selectAll().execute()).toEqual([]);
});

test('an ended window starts again, and takes nothing back from the one before', async () => {
  const counters = sharedCounters(t.db);
  const allowance = { key: 'short', most: 1, windowMs: 1_000 };
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  const old = await counters.take(allowance);
  clock.mockReturnValue(old.resetsAt);
  expect(await counters.take(allowance)).toEqual({ granted: true, resetsAt: old.resetsAt + 1_000 });
  await counters.giveBack('short', old);
  expect((await counters.take(allowance)).granted).toBe(false);
});

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:5050', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::/64'],
  ['[2001:DB8:1:2::9]:443', '2001:db8:1:2::/64'],
  ['asha@example.in', 'unknown'],
])('%s is counted as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});
