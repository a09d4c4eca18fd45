import Sqlite from 'better-sqlite3';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fixtureReleases, type FixtureRelease } from '../testing/fixture-releases';
import { tinyRemote } from '../testing/fixture-sources';
import { releaseDesk, uploadOf, type ReleaseDesk } from '../testing/release-desk';
import { startShop, type RunningShop } from '../testing/shop-process';

const offers = (remote?: Parameters<typeof tinyRemote>[1]) => tinyRemote('mfe-offers', remote);
const points = (remote?: Parameters<typeof tinyRemote>[1]) => tinyRemote('mfe-points', remote);
const event = (role: string, name: string, fields: string) =>
  `${role}: { '${name}': yup.object({ ${fields} }) }`;
const TOTAL = 'total: yup.number().required()';
const OWNS_AWARD = `services: ['./service'], ${event('handles', 'points:award', '')}`;

const builds = fixtureReleases({
  plain: offers(),
  library: offers({ ranges: { react: '^18.0.0' } }),
  contracts: offers({ ranges: { '@haat/shared-contracts': '^99.0.0' } }),
  api: offers({ describes: "api: '^99.0.0'" }),
  missingImport: offers({
    prelude: "import { useLoyalty } from '@haat/shared-contracts/browser/session'; useLoyalty();",
  }),
  routeClash: offers({ path: '/Cart/List' }),
  listingClash: offers({ path: '/products/fashion' }),
  serverClash: offers({ path: '/api/offers' }),
  ownerless: offers({ describes: event('sends', 'points:award', '') }),
  secondOwner: offers({ describes: `services: ['./service'], ${event('handles', 'cart:add', '')}` }),
  payload: offers({ describes: event('publishes', 'cart:changed', 'lineCount: yup.string().required()') }),
  missingModule: offers({ describes: "services: ['./absent']" }),
  globalCss: offers({ prelude: "import './page.css';", files: { 'src/page.css': 'h1 { color: red }' } }),
  overBudget: offers({ describes: 'budgetKb: 0.5' }),

  points: points({ describes: `${OWNS_AWARD}, ${event('publishes', 'points:changed', TOTAL)}` }),
  pointsBare: points(),
  pointsRenamed: points({
    describes: `${OWNS_AWARD}, ${event('publishes', 'points:changed', 'sum: yup.number().required()')}`,
  }),
  pointsAtOffers: points({ path: '/offers' }),
  pointsGrown: points({
    describes: `
      routes: [...routes, { path: '/points/history', access: 'user', module: './history' }],
      services: ['./service'],
      ${event('handles', 'points:award', 'reason: yup.string(), gift: yup.object({ to: yup.string() }).optional()')},
      publishes: { 'points:changed': yup.object({ ${TOTAL}, tier: yup.string() }), 'points:spent': yup.object({}) }`,
    prelude: "import styles from './page.module.css'; console.log(styles.page);",
    files: {
      'src/history.tsx': 'export default function History() { return <h1>History</h1>; }',
      'src/page.module.css': '.page h1 { color: red }',
    },
  }),
  usesPoints: offers({
    describes: `${event('sends', 'points:award', '')}, ${event('subscribes', 'points:changed', TOTAL)}`,
  }),
});

let shop: RunningShop;
let desk: ReleaseDesk;
let team: Awaited<ReturnType<ReleaseDesk['team']>>;
let builtIn: Record<string, string>;

function inDatabase(sql: string, ...values: string[]) {
  const database = new Sqlite(path.join(shop.dataDir, 'haat.sqlite'));
  database.prepare(sql).run(...values);
  database.close();
}

beforeAll(async () => {
  shop = await startShop();
  desk = await releaseDesk(shop);
  team = await desk.team('mfe-offers');
  builtIn = await desk.liveIds();
});
beforeEach(() => {
  inDatabase("delete from bundles where name in ('mfe-offers', 'mfe-points')");
  inDatabase("delete from release_changes where bundle in ('mfe-offers', 'mfe-points')");
});
afterAll(() => shop?.stop());

const named = ({ name, id }: FixtureRelease) => `${name} ${id}`;
const promote = ({ name, id }: FixtureRelease, canary?: number) =>
  desk.attempt(`/${name}/promote`, { id, canary });

/** What each refusal must say. A bundle's name in braces stands for its live release. */
const REFUSALS: [keyof typeof builds, string, string][] = [
  ['library', 'needs react ^18.0.0, and {shell} provides 19.', 'a range that takes both versions'],
  ['contracts', 'needs @haat/shared-contracts ^99.0.0, and {shell} provides', 'a range that takes both'],
  ['api', 'needs server API ^99.0.0, and this server has 1.', 'Upgrade the server first'],
  [
    'missingImport',
    'imports useLoyalty from @haat/shared-contracts/browser/session, which {shell} does not provide',
    'Release a shell that provides it first',
  ],
  ['routeClash', '/cart/list of {mfe-cart-checkout} clashes with /Cart/List', 'another path'],
  ['listingClash', '/products/:categoryName of {mfe-catalog} clashes with /products/fashion', 'another path'],
  ['serverClash', 'clashes with paths that the server answers', 'another path'],
  ['ownerless', 'sends points:award, which no bundle handles', 'Release the bundle that handles it first'],
  ['secondOwner', '{mfe-cart-checkout} and mfe-offers', 'A command has one owner'],
  ['payload', 'does not fit {shell}: payload.lineCount is of type string, not number', 'beside the old one'],
  ['missingModule', 'names ./absent, which its build lacks', 'Add that module'],
  ['globalCss', 'would restyle the shell and every other remote: h1.', 'a class of a CSS Module'],
  ['overBudget', 'and its budget is 0.5 KB', 'Make it lighter'],
];

test.each(REFUSALS)(
  'check, promote, canary and rollback all refuse %s, naming both sides and the remedy',
  async (key, problem, remedy) => {
    const faulty = builds[key];
    const checked = await team('check', faulty.dist);
    expect(checked).toMatchObject({ code: 1, stdout: '' });
    const filled = problem.replace(/\{(.+?)\}/g, (_, name: string) => `${name} ${builtIn[name]}`);
    for (const words of [named(faulty), filled, remedy]) expect(checked.stderr).toContain(words);
    // Two bundles listen to `cart:changed`.
    const findings = Array(key === 'payload' ? 2 : 1).fill(expect.anything());
    const refusal = { status: 409, msg: checked.stderr, data: { findings } };

    await desk.publish(faulty);
    expect(await promote(faulty)).toMatchObject(refusal);
    expect(await promote(faulty, 5)).toMatchObject(refusal);
    expect(await desk.overview('mfe-offers')).toMatchObject({ liveId: null, canary: null, history: [] });

    // As if it had been live before the gate had this rule. Its fault does not stand in the way of its repair.
    inDatabase("insert into bundles values ('mfe-offers', ?, null, 0, 1)", faulty.id);
    await desk.release(builds.plain);
    expect(await desk.attempt('/mfe-offers/rollback')).toMatchObject(refusal);
    expect(await desk.liveIds()).toEqual({ ...builtIn, 'mfe-offers': builds.plain.id });
  },
);

test('the build itself fails past its size budget, or without a module that it describes', () => {
  expect(builds.plain.errors).toEqual([]);
  expect(builds.overBudget.errors).toEqual([expect.stringContaining('over its budget of 0.5 KB')]);
  expect(builds.missingModule.errors).toEqual([expect.stringContaining('names ./absent, which is missing')]);
});

test('a file that was changed after the build is refused by check and publish', async () => {
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-dist-'));
  const { dist, description } = builds.plain;
  fs.cpSync(dist, copy, { recursive: true });
  fs.appendFileSync(path.join(copy, description.entry), ';');
  const results = [await team('check', copy), await team('publish', copy, '--promote')];
  fs.rmSync(copy, { recursive: true });
  const words = `${description.entry} of ${named(builds.plain)} does not match its hash in release.json. Build again`;
  for (const result of results)
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(words) });
});

test('a file that was changed in the store is refused by promote, canary and rollback, until it is published again', async () => {
  await desk.release(builds.points);
  await desk.release(builds.pointsBare);
  const { entry } = builds.points.description;
  const stored = fs
    .readdirSync(shop.dataDir, { recursive: true, encoding: 'utf8' })
    .map((file) => path.join(shop.dataDir, file))
    .filter((file) => file.includes(entry));
  expect(stored).toHaveLength(3);
  // Browsers get the compressed copies, so those count as much as the file itself.
  for (const file of stored) {
    const content = fs.readFileSync(file);
    fs.writeFileSync(file, content.subarray(1));
    const replies = [
      await desk.attempt('/mfe-points/rollback'),
      await promote(builds.points),
      await promote(builds.points, 5),
    ];
    await desk.publish(builds.points);
    expect(fs.readFileSync(file)).toEqual(content);
    for (const { msg } of replies)
      expect(msg).toContain(`${entry} of ${named(builds.points)} does not match`);
  }
});

describe.each([
  ['live release', undefined],
  ['canary', 1],
])("against another bundle's %s", (_, canary) => {
  beforeEach(async () => {
    await desk.release(builds.pointsBare);
    await desk.release(builds.points);
    await desk.release(builds.usesPoints, canary);
  });

  test.each([
    ['pointsBare', 'sends points:award, which mfe-points would no longer handle. Keep handling it'],
    ['pointsBare', 'subscribes to points:changed, which mfe-points would no longer publish. Keep publishing'],
    ['pointsRenamed', ': payload.total is missing. Add the new field'],
    ['pointsAtOffers', 'clashes with /offers of mfe-points'],
  ] as const)('%s is refused: %s', async (key, words) => {
    await desk.publish(builds[key]);
    const checked = await desk.attempt('/mfe-points/check', uploadOf(builds[key]));
    for (const { msg } of [checked, await promote(builds[key]), await promote(builds[key], 5)]) {
      expect(msg).toContain(named(builds.usesPoints));
      expect(msg).toContain(words);
    }
  });

  test('a rollback that would take away what it relies on is refused, until it has gone', async () => {
    expect((await desk.attempt('/mfe-points/rollback')).msg).toContain(
      `${named(builds.usesPoints)} sends points:award`,
    );
    await desk.rollBack('mfe-offers');
    await desk.rollBack('mfe-points');
    expect(await desk.liveIds()).toEqual({ ...builtIn, 'mfe-points': builds.pointsBare.id });
  });

  test('new optional fields, a new event, a new page and a CSS Module pass', async () => {
    await desk.release(builds.pointsGrown);
    expect(await desk.liveIds()).toMatchObject({ 'mfe-points': builds.pointsGrown.id });
  });
});

test('a command whose owner is only a canary has no owner for the other browsers', async () => {
  await desk.release(builds.points, 99);
  await desk.publish(builds.usesPoints);
  expect((await promote(builds.usesPoints)).msg).toContain('which no bundle handles');
});

describe('two teams that promote at the same moment', () => {
  test('are both live when their releases fit together', async () => {
    const other = await desk.team('mfe-points');
    await Promise.all([
      team('publish', builds.plain.dist, '--promote'),
      other('publish', builds.points.dist, '--promote'),
    ]);
    expect(await desk.liveIds()).toMatchObject({
      'mfe-offers': builds.plain.id,
      'mfe-points': builds.points.id,
    });
  });

  test('are checked as a pair, also on two server processes', async () => {
    const pair = [builds.plain, builds.pointsAtOffers] as const;
    for (const build of pair) await desk.publish(build);
    const twin = await startShop({ env: { HAAT_DATA_DIR: shop.dataDir } });
    try {
      const twinDesk = await releaseDesk({ ...twin, superAdmin: shop.superAdmin });
      for (let round = 0; round < 10; round += 1) {
        const replies = await Promise.all([
          promote(pair[0]),
          twinDesk.attempt('/mfe-points/promote', { id: pair[1].id }),
        ]);
        expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
        await desk.rollBack(replies[0].status === 200 ? 'mfe-offers' : 'mfe-points');
      }
    } finally {
      await twin.stop();
    }
  });
});
