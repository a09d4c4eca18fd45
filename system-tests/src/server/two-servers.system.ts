import fs from 'node:fs';
import path from 'node:path';
import { countByStatus, DATABASES, newFleet, OWNER, times, type Fleet, type Server } from '../testing/fleet';
import { ROOT } from '../testing/shop-process';

describe.each(DATABASES)('two servers on %s', (database) => {
  let fleet: Fleet;
  let one: Server;
  let other: Server;
  const either = (index: number) => (index % 2 ? one : other);

  beforeAll(async () => {
    fleet = await newFleet(database);
    [one, other] = await Promise.all([fleet.serve(), fleet.serve()]);
  });
  afterAll(() => fleet?.remove());

  test('started at once on an empty database, they found one shop', async () => {
    const owner = await one.logIn(OWNER);
    expect(await other.call(null, 'GET', '/api/categories')).toHaveLength(3);
    expect(await other.call(owner, 'GET', '/api/users')).toHaveLength(1);
    expect([one, other].filter(({ output }) => output.stdout.includes('super admin'))).toHaveLength(1);
    expect(one.output.stderr + other.output.stderr).toBe('');
  });

  test('200 shoppers race for 50 units, and exactly 50 are sold', async () => {
    const { _id: product } = await one.makeProduct({ quantity: 50 });
    const shoppers = await times(200, (index) => either(index).makeShopper());
    const replies = await Promise.all(
      shoppers.map((shopper, index) => either(index).order(shopper, product, 'race')),
    );

    expect(countByStatus(replies)).toEqual({ 200: 50, 409: 150 });
    expect(await other.call(null, 'GET', `/api/products/${product}`)).toMatchObject({
      quantity: 0,
      sold: 50,
    });
    expect(await other.call(await one.logIn(OWNER), 'GET', '/api/orders/all')).toHaveLength(50);
    expect(await fleet.run(['check'])).toMatchObject({ code: 0 });
  });

  test("20 shoppers race for a code's last use, and the one who cancels gives it back once", async () => {
    const owner = await one.logIn(OWNER);
    const offer = await one.call(owner, 'POST', '/api/offers', {
      code: 'LAST',
      kind: 'amount',
      value: 5,
      maxUses: 1,
    });
    const products = await times(20, () => one.makeProduct({ quantity: 1 }));
    const shoppers = await times(20, (index) => either(index).makeShopper());
    const replies = await Promise.all(
      shoppers.map((shopper, index) => {
        const body = { products: [{ product: products[index]._id, count: 1 }], coupon: 'LAST' };
        return either(index).send(shopper, 'POST', '/api/orders/place', body);
      }),
    );

    expect(countByStatus(replies)).toEqual({ 200: 1, 409: 19 });
    const winner = replies.findIndex(({ status }) => status === 200);
    expect(replies.map(({ data }) => data.discount)).toEqual(replies.map((_, at) => (at === winner ? 5 : 0)));
    const cancel = `/api/orders/${replies[winner].data._id}/cancel`;
    await Promise.all([one, other].map((server) => server.call(shoppers[winner], 'POST', cancel)));
    expect(await other.call(owner, 'GET', `/api/offers/${offer._id}`)).toMatchObject({ uses: 0 });
    expect(await fleet.run(['check'])).toMatchObject({ code: 0 });
  });

  test('a login and a logout through one hold on the other', async () => {
    const owner = await one.logIn(OWNER);
    expect((await other.send(owner, 'GET', '/api/users/me')).status).toBe(200);
    await one.call(owner, 'POST', '/api/users/logout');
    expect((await other.send(owner, 'GET', '/api/users/me')).status).toBe(401);
  });

  test('a release promoted through one is served by the other, and so is its rollback', async () => {
    const live = async (server: Server) =>
      (await server.send(null, 'GET', '/api/releases/live')).data['mfe-account'].id;
    const before = await live(other);
    const build = path.join(fleet.dataDir, 'next-build');
    fs.cpSync(path.join(ROOT, 'mfe-account/dist'), build, { recursive: true });
    const file = path.join(build, 'release.json');
    const description = JSON.parse(fs.readFileSync(file, 'utf8'));
    // A release's id is the hash of its description, so any change makes a new release.
    fs.writeFileSync(file, JSON.stringify({ ...description, budgetKb: description.budgetKb + 1 }));
    const HAAT_DEPLOY_TOKEN = (await fleet.run(['release', 'token', 'mfe-account'])).stdout.trim();

    const published = await fleet.run(['release', 'publish', build, '--promote'], {
      HAAT_DEPLOY_TOKEN,
      HAAT_URL: one.url,
    });
    expect(published).toMatchObject({ code: 0 });
    expect(await live(other)).toBe(published.stdout.trim());
    expect(await live(one)).not.toBe(before);
    await fleet.run(['release', 'rollback', 'mfe-account'], { HAAT_DEPLOY_TOKEN, HAAT_URL: other.url });
    expect(await live(one)).toBe(before);
  });

  describe('after a restart', () => {
    let replay: (server: Server, count?: number) => ReturnType<Server['order']>;
    let product: string;
    let firstReplies: { status: number; data: { _id: string } }[];

    beforeAll(async () => {
      product = (await one.makeProduct({ quantity: 5 }))._id;
      const shopper = await one.makeShopper();
      replay = (server, count) => server.order(shopper, product, 'once', count);
      firstReplies = await times(2, (index) => replay(either(index)));
      await Promise.all([one.signal('SIGTERM'), other.signal('SIGTERM')]);
      const limited = { HAAT_RATE_LIMIT: 'on' };
      [one, other] = await Promise.all([fleet.serve(limited), fleet.serve(limited)]);
    });

    test('an order sent to both at once, and again now, is one order; its key fits no other cart', async () => {
      const replies = [...firstReplies, await replay(one), await replay(other)];
      expect(countByStatus(replies)).toEqual({ 200: 4 });
      expect(new Set(replies.map(({ data }) => data._id)).size).toBe(1);
      expect((await replay(one, 2)).status).toBe(409);
      expect(await one.call(null, 'GET', `/api/products/${product}`)).toMatchObject({ quantity: 4 });
    });

    test('40 guesses at once, spread over both, share one rate limit', async () => {
      const guess = { ...OWNER, password: 'wrong' };
      const replies = await times(40, (index) => either(index).send(null, 'POST', '/api/users/login', guess));
      expect(countByStatus(replies)).toEqual({ 401: 10, 429: 30 });
    });
  });
});
