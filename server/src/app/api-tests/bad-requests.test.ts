/** Spoils one part of a well-formed request at a time, as a caller whom the route admits. */

import fc from 'fast-check';
import type { Route } from '../../platform/routing/route';
import { ROUTES } from '../routes';
import { fillPath, sampleRequest, type Sample } from '../../testing/sample-requests';
import { multipart } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { startSession } from '../../core/users/sessions';

const t = testShop();
const TOTAL = process.env.HAAT_FULL ? 50_000 : 8_000;

/** Some spoiled requests are still valid, and do not count as bad. */
let refused = 0;

interface Request {
  params: Sample['params'];
  query?: string;
  payload?: string | Buffer;
  headers?: Record<string, string>;
}

const oddText = fc.oneof(
  fc.constantFrom(
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    '2; x',
    "'",
    '%',
    '\\',
    '${path}',
    '..',
    '__proto__',
    'toString',
    'NaN',
    '-1',
    '1e999',
    '9'.repeat(30),
    'f'.repeat(24),
    'newest.1.999999999999999',
    'x'.repeat(2_500),
  ),
  fc.string({ unit: 'binary' }),
  fc.string(),
);
const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(
    undefined,
    null,
    true,
    0,
    -1,
    1.5,
    1e12,
    1e308,
    2 ** 31,
    [],
    [null],
    [[]],
    {},
    { _id: {} },
    { toString: 1 },
    { length: 1e9 },
  ),
  fc.jsonValue({ maxDepth: 2 }),
);
const inUrl = fc.oneof(
  oddText.map((text) => encodeURIComponent(Buffer.from(text).toString())),
  fc.constantFrom('%', '%ff', '%c0%80', 'a/b'),
);
const HEADERS = [
  'content-type',
  'content-encoding',
  'accept-encoding',
  'cookie',
  'origin',
  'idempotency-key',
  'authorization',
  'x-auth-token',
  'x-request-id',
];
const inHeader = fc.oneof(
  fc.string(),
  fc.constantFrom(
    'multipart/form-data',
    'multipart/form-data; boundary=x',
    'text/plain',
    'gzip',
    'a=%',
    'Bearer ',
    'x'.repeat(2_500),
  ),
);

/** The path to every value in a JSON document, the whole included. */
function placesIn(value: unknown): string[][] {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return [[], ...inner.flatMap(([key, each]) => placesIn(each).map((rest) => [key, ...rest]))];
}

function replaced(value: unknown, [key, ...rest]: string[], by: unknown): unknown {
  if (key === undefined) return by;
  const copy = Object.assign(Array.isArray(value) ? [] : {}, value) as Record<string, unknown>;
  return Object.assign(copy, { [key]: replaced(copy[key], rest, by) });
}

function spoiled(route: Route, { params, query, body }: Sample): fc.Arbitrary<Request> {
  const sound = { params, query, payload: JSON.stringify(body) };
  const queryName = fc.constantFrom('unknown', '__proto__', ...Object.keys(route.query?.fields ?? {}));
  const others = (pairs: string[][]) =>
    (query?.split('&') ?? []).filter((each) => !pairs.some(([name]) => each.startsWith(`${name}=`)));
  const queries = fc.array(fc.tuple(queryName, inUrl), { minLength: 1, maxLength: 2 }).map((pairs) => ({
    ...sound,
    query: [...others(pairs), ...pairs.map((pair) => pair.join('='))].join('&'),
  }));
  const ways: fc.WeightedArbitrary<Request>[] = [
    { weight: route.query ? 8 : 1, arbitrary: queries },
    {
      weight: 1,
      arbitrary: fc
        .tuple(fc.constantFrom(...HEADERS), inHeader)
        .map(([name, value]) => ({ ...sound, headers: { [name]: value } })),
    },
    ...Object.keys(params).map((name) => ({
      weight: 4,
      arbitrary: inUrl.map((value) => ({ ...sound, params: { ...params, [name]: value } })),
    })),
  ];
  if (route.method !== 'GET') {
    const places = fc.constantFrom(
      ...placesIn(body),
      ...Object.keys(route.body?.fields ?? {}).map((key) => [key]),
    );
    ways.push(
      {
        weight: 12,
        arbitrary: fc
          .tuple(places, oddValue)
          .map(([place, value]) => ({ params, payload: JSON.stringify(replaced(body, place, value)) })),
      },
      {
        weight: 2,
        arbitrary: fc
          .tuple(fc.nat(60), oddText)
          .map(([end, text]) => ({ params, payload: (sound.payload ?? '').slice(0, end) + text })),
      },
    );
  }
  if (route.multipart) {
    const cutShort = fc.tuple(fc.uint8Array(), fc.nat(120)).map(([bytes, end]) => {
      const { type, payload } = multipart(Buffer.from(bytes));
      return { params, payload: payload.subarray(0, end), headers: { 'content-type': type } };
    });
    ways.push({ weight: 20, arbitrary: cutShort });
  }
  return fc.oneof(...ways);
}

/** A route that reads more input gets more of the requests. */
const shareOf = ({ params, query, body, multipart, path }: Route) =>
  params || query || body || multipart || path.includes('*') ? 6 : 1;
const SHARES = ROUTES.reduce((sum, route) => sum + shareOf(route), 0);

test.each(ROUTES.map((route, seed) => ({ ...route, seed })))(
  '$method $path answers bad requests without a 500',
  async (route) => {
    const me = await t.makePerson('superAdmin');
    const sample = await sampleRequest(t, `${route.method} ${route.path}`, me);
    const numRuns = Math.ceil((TOTAL * shareOf(route)) / SHARES);
    const faults = [];
    for (const { params, query = '', payload, headers } of fc.sample(spoiled(route, sample), {
      seed: route.seed,
      numRuns,
    })) {
      const token = route.path.endsWith('/logout') ? await startSession(t.db, me._id) : me.token;
      const url = `${fillPath(route.path, params)}?${query}`;
      const reply = await t.app.inject({
        method: route.method,
        url,
        payload,
        headers: { 'x-auth-token': token, 'content-type': 'application/json', ...headers },
      });
      if (reply.statusCode >= 400 && reply.statusCode < 500) refused += 1;
      // A shop without a shell answers its pages with a 503 of its own.
      const isPage = String(reply.headers['content-type']).startsWith('text/html');
      const explained =
        reply.statusCode < 400 ||
        isPage ||
        (reply.statusCode < 500 && reply.json().msg && 'data' in reply.json());
      if (reply.statusCode === 500 || !explained)
        faults.push({ status: reply.statusCode, url, payload, headers });
    }
    expect(faults).toEqual([]);
  },
);

test('at least 5,000 of those requests were bad enough to be refused', () => {
  expect(refused).toBeGreaterThanOrEqual(5_000);
});
