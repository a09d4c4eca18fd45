/** Tries every route as every kind of caller. A route that is missing from RULES fails. */

import type { InjectOptions } from 'fastify';
import type { Route } from '../http/route';
import { ROUTES } from '../routes';
import { deployToken, fillPath, sampleRequest, type Sample } from '../testing/sample-requests';
import { multipart, plainPicture } from '../testing/shopping';
import { everythingStored } from '../testing/stored';
import { testShop, type Person } from '../testing/test-shop';
import { startSession } from '../users/sessions';

const t = testShop();

const PEOPLE = ['shopper', 'admin', 'superAdmin'] as const;
const TEAMS = ['team', 'publisher', 'otherTeam'] as const;
const CALLERS = ['visitor', 'unknownToken', ...PEOPLE, ...TEAMS] as const;
type Caller = (typeof CALLERS)[number];

interface Rule {
  allowed: readonly Caller[];
  /** The path names one person's data. These callers may use it though it is not theirs. */
  besidesHolder?: Caller[];
  /** What an admitted caller gets when that is not 200, as in a shop with no releases. */
  status?: number;
}

const anyone = { allowed: CALLERS };
const loggedIn = { allowed: PEOPLE };
const admins = { allowed: PEOPLE.slice(1) };
const superAdmins = { allowed: PEOPLE.slice(2) };
const releasers: Rule = { allowed: ['superAdmin', ...TEAMS] };
const publishers: Rule = { allowed: ['superAdmin', 'team', 'publisher'] };
const promoters: Rule = { allowed: ['superAdmin', 'team'] };

const RULES: Record<string, Rule> = {
  'GET /healthz': anyone,
  'GET /api/openapi.json': anyone,
  'GET /api/docs': anyone,
  'POST /api/users/register': anyone,
  'POST /api/users/login': anyone,
  'POST /api/users/logout': loggedIn,
  'GET /api/users/me': loggedIn,
  'POST /api/users/profile': loggedIn,
  'POST /api/users/change-password': loggedIn,
  'GET /api/users': superAdmins,
  'GET /api/users/:userId': superAdmins,
  'PUT /api/users/:userId': superAdmins,
  'DELETE /api/users/:userId': superAdmins,
  'POST /api/addresses/new': loggedIn,
  'GET /api/addresses/me': loggedIn,
  'PUT /api/addresses/:addressId': { ...loggedIn, besidesHolder: [] },
  'DELETE /api/addresses/:addressId': { ...loggedIn, besidesHolder: [] },
  'GET /api/categories': anyone,
  'POST /api/categories': admins,
  'POST /api/categories/:categoryId': admins,
  'GET /api/products': anyone,
  'GET /api/products/:productId': anyone,
  'GET /api/products/categories/:categoryId': anyone,
  'POST /api/products': admins,
  'PUT /api/products/:productId': superAdmins,
  'DELETE /api/products/:productId': superAdmins,
  'POST /api/carts': loggedIn,
  'GET /api/carts/me': loggedIn,
  'POST /api/orders/place': loggedIn,
  'GET /api/orders/me': loggedIn,
  'GET /api/orders/open': loggedIn,
  'GET /api/orders/all': superAdmins,
  'POST /api/orders/:orderId': superAdmins,
  'GET /api/orders/:orderId': { ...loggedIn, besidesHolder: ['superAdmin'] },
  'POST /api/orders/:orderId/cancel': { ...loggedIn, besidesHolder: ['superAdmin'] },
  'GET /api/wishlist': loggedIn,
  'GET /api/wishlist/ids': loggedIn,
  'PUT /api/wishlist/:productId': loggedIn,
  'DELETE /api/wishlist/:productId': loggedIn,
  'POST /api/media': loggedIn,
  'GET /media/*': anyone,
  'GET /api/releases/live': anyone,
  'POST /api/releases/reports': anyone,
  'GET /api/releases': releasers,
  'POST /api/releases/previews': { ...releasers, status: 404 },
  'POST /api/releases/:bundle/check': { ...publishers, status: 400 },
  'POST /api/releases/:bundle/publish': { ...publishers, status: 400 },
  'POST /api/releases/:bundle/promote': { ...promoters, status: 404 },
  'POST /api/releases/:bundle/rollback': { ...promoters, status: 404 },
  'POST /api/releases/:bundle/prune': promoters,
  // A signed link opens these two, and no role does.
  'GET /preview': { ...anyone, status: 403 },
  'POST /preview': { ...anyone, status: 403 },
  'POST /preview/leave': { ...anyone, status: 303 },
  'GET /bundles/:bundle/*': { ...anyone, status: 404 },
  'GET /*': { ...anyone, status: 503 },
};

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
async function expectStatus(route: Route, { params, body }: Sample, caller: Caller, status: number) {
  const headers = credentials[caller];
  const request: InjectOptions = {
    method: route.method,
    url: fillPath(route.path, params),
    headers,
    payload: body,
  };
  if (route.multipart) {
    const { type, payload } = multipart(await plainPicture().png().toBuffer());
    Object.assign(request, { payload, headers: { ...headers, 'content-type': type } });
  }
  const reply = await t.app.inject(request);
  expect([caller, reply.statusCode]).toEqual([caller, status]);

  const sent = JSON.stringify(reply.headers) + reply.body;
  expect(sent).not.toMatch(/\$argon2|[0-9a-f]{64}/);
  for (const { token } of [t.owner, ...Object.values(people)]) expect(sent).not.toContain(token);
  if (nameOf(route) !== 'POST /api/users/login') expect(sent).not.toMatch(/"[\w-]{43}"/);
  if (!(caller === 'superAdmin' && /^\/api\/users(\/:userId)?$/.test(route.path))) {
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

test('every route has a rule, and every rule a route', () => {
  expect(ROUTES.map(nameOf).sort()).toEqual(Object.keys(RULES).sort());
});

describe.each(ROUTES.filter((route) => nameOf(route) in RULES))('$method $path', (route) => {
  const { allowed, besidesHolder, status = 200 } = RULES[nameOf(route)] as Rule;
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
      expect(besidesHolder).toBeDefined();
      await expectRefusals(
        route,
        PEOPLE.filter((caller) => !besidesHolder?.includes(caller)),
        () => 404,
      );
      for (const caller of besidesHolder ?? []) {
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
