/** Tries every route as every kind of caller, and checks each reply against its declaration. */

import { STAFF_ROLES } from '@haat/shared-contracts/api/access';
import type { InjectOptions } from 'fastify';
import type { Route } from '../../platform/routing/route';
import { ROUTES } from '../routes';
import { deployToken, fillPath, sampleRequest, type Sample } from '../../testing/sample-requests';
import { multipart, plainPicture } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';
import { testShop, type Person } from '../../testing/test-shop';
import { startSession } from '../../core/users/sessions';
import { CALLERS, EXCEPTIONS, PEOPLE, ruleOf, TEAMS, type Caller } from './access-rules';

const t = testShop();

const nameOf = ({ method, path }: Route) => `${method} ${path}`;
const isPerson = (caller: Caller): caller is (typeof PEOPLE)[number] =>
  PEOPLE.some((each) => each === caller);

const people = {} as Record<(typeof PEOPLE)[number] | 'stranger', Person>;
const credentials = { visitor: {} } as Record<Caller, Record<string, string>>;
const personOf = (caller: Caller) => people[isPerson(caller) ? caller : 'shopper'];

beforeAll(async () => {
  people.stranger = await t.makePerson();
  for (const role of PEOPLE) people[role] = await t.makePerson(role);
  credentials.unknownToken = { 'x-auth-token': 'unknown', authorization: 'Bearer unknown' };
  for (const team of TEAMS) {
    const token = await deployToken(t, team === 'otherTeam' ? 'mfe-admin' : undefined, team === 'publisher');
    credentials[team] = { authorization: `Bearer ${token}` };
  }
});

// Some routes end sessions.
beforeEach(async () => {
  for (const role of PEOPLE) {
    people[role].token = await startSession(t.db, people[role]._id);
    credentials[role] = { 'x-auth-token': people[role].token };
  }
});

/** Makes the call, and checks its status and that it gives away no hash, token or other person's e-mail. */
async function expectStatus(
  route: Route,
  { params, query = '', body }: Sample,
  caller: Caller,
  status: number,
) {
  const headers = credentials[caller];
  const request: InjectOptions = {
    method: route.method,
    url: `${fillPath(route.path, params)}?${query}`,
    headers,
    payload: body,
  };
  if (route.multipart) {
    const { type, payload } = multipart(
      await plainPicture().png().toBuffer(),
      /^\/api\/media$|\/photo$/.test(route.path) ? 'file' : 'other',
    );
    Object.assign(request, { payload, headers: { ...headers, 'content-type': type } });
  }
  const reply = await t.app.inject(request);
  expect([caller, reply.statusCode]).toEqual([caller, status]);
  if (status === 200) route.reply?.validateSync(reply.json().data, { strict: true });

  const sent =
    JSON.stringify(reply.headers) +
    (route.sends === 'application/pdf' || route.path.startsWith('/api/docs/') ? '' : reply.body);
  expect(sent).not.toMatch(/\$argon2|[0-9a-f]{64}/);
  for (const { token } of [t.owner, ...Object.values(people)]) expect(sent).not.toContain(token);
  if (nameOf(route) !== 'POST /api/users/login') expect(sent).not.toMatch(/"[\w-]{43}"/);
  if (!(caller === 'superAdmin' && /^\/api\/(users|buyers)(\/:userId(\/two-step)?)?$/.test(route.path))) {
    const emails = sent.match(/[\w-]+@example\.in/g) ?? [];
    expect(emails.filter((email) => email !== personOf(caller).email && email !== body?.email)).toEqual([]);
  }
}

async function expectRefusals(route: Route, callers: Caller[], statusFor: (caller: Caller) => number) {
  const sample = await sampleRequest(t, nameOf(route), people.stranger);
  const before = await everythingStored(t);
  for (const caller of callers) await expectStatus(route, sample, caller, statusFor(caller));
  expect(await everythingStored(t)).toEqual(before);
}

test('each exception names a route', () => {
  expect(ROUTES.map(nameOf)).toEqual(expect.arrayContaining(Object.keys(EXCEPTIONS)));
});

// A wrong `access` or `staff` in a declaration would pass the tests below, so it must also show in this list.
test('no call opens to more people unnoticed', () => {
  const below = ROUTES.filter(({ access }) => access !== 'super-admin');
  expect(
    below
      .map((route) => `${route.access}: ${nameOf(route)}`)
      .sort()
      .join('\n'),
  ).toMatchSnapshot();
});

test.each(STAFF_ROLES)('no call opens to the %s unnoticed', (role) => {
  const open = ROUTES.filter(({ staff }) => staff?.includes(role));
  expect(open.map(nameOf).sort().join('\n')).toMatchSnapshot();
});

describe.each(ROUTES)('$method $path', (route) => {
  const { allowed, besidesHolder, status } = ruleOf(route);
  const refused = CALLERS.filter((caller) => !allowed.includes(caller));

  test('admits whom it should, and leaks nothing', async () => {
    for (const caller of allowed) {
      await expectStatus(route, await sampleRequest(t, nameOf(route), personOf(caller)), caller, status);
    }
  });

  if (refused.length > 0) {
    test('refuses everyone else, and changes nothing', () => {
      const known: Caller[] = [...PEOPLE, ...(route.access === 'releaser' ? TEAMS : [])];
      return expectRefusals(route, refused, (caller) => (known.includes(caller) ? 403 : 401));
    });
  }

  // Any logged-in route with an id that is not of the public catalogue names somebody's data.
  if (route.access === 'user' && /:(?!productId)/.test(route.path)) {
    test("treats another person's data as absent", async () => {
      await expectRefusals(
        route,
        PEOPLE.filter((caller) => !besidesHolder.includes(caller)),
        () => 404,
      );
      for (const caller of besidesHolder) {
        await expectStatus(route, await sampleRequest(t, nameOf(route), people.stranger), caller, 200);
      }
    });
  }
});

test("a newcomer sees nothing of other people's orders, carts and wishlists, even as a super admin", async () => {
  const [holder, newcomer] = [await t.makePerson(), await t.makePerson('superAdmin')];
  const { body } = await sampleRequest(t, 'POST /api/carts', holder);
  await t.call(holder, 'POST', '/api/orders/place', body);
  await t.call(holder, 'POST', '/api/carts', body);
  await t.call(holder, 'PUT', `/api/wishlist/${(await t.makeProduct())._id}`);
  for (const url of ['/api/orders/me', '/api/wishlist', '/api/wishlist/ids', '/api/carts/me']) {
    const lengths = [];
    for (const person of [holder, newcomer]) {
      const { data } = await t.call(person, 'GET', url);
      lengths.push((data.products ?? data).length);
    }
    expect([url, ...lengths]).toEqual([url, 1, 0]);
  }
});
