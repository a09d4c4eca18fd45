import { gzipSync } from 'node:zlib';
import { madeUpBuild, newBundleName, releaseCalls } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';
import { integrityOf } from './gate/files-match-their-hashes';

const t = testShop();
const { post, overview } = releaseCalls(t);
// The first column is a library's first line, and the eleventh is line 3 of the page.
const MAPS = gzipSync(
  JSON.stringify({
    'page.js': {
      version: 3,
      sources: ['node_modules/list.js', 'src/page.tsx'],
      names: [],
      mappings: 'AAAA,UCEA',
    },
  }),
);

async function published(sourceMaps = MAPS) {
  const { name, id, upload } = madeUpBuild(
    newBundleName(),
    { sourceMaps: integrityOf(MAPS) },
    { 'page.js': '', 'page.js.map': '{}' },
  );
  await post(`${name}/publish`, { ...upload, sourceMaps: sourceMaps.toString('base64'), commit: 'abc1234' });
  return {
    name,
    report: (message: string, stack = '') =>
      t.call(null, 'POST', '/api/releases/reports', {
        reports: [{ releaseId: id, kind: 'error', message, stack }],
      }),
    errors: async () => (await t.call(t.owner, 'GET', `/api/releases/${name}/errors?id=${id}`)).data,
  };
}

const URL = 'https://shop.example.in/bundles/mfe-offers/page.js';
const IN_CHROME = `TypeError: Cannot read properties\n    at first (${URL}:1:2)\n    at ${URL}:1:12`;

test("one error from two browsers is one group, at the team's own source line", async () => {
  const { name, report, errors } = await published();
  await report('Cannot read properties', IN_CHROME);
  await report('list is undefined', `first@${URL}:1:2\n@${URL}:1:12`);
  expect(await errors()).toMatchObject([
    { message: 'Cannot read properties', place: 'src/page.tsx:3', count: 2 },
  ]);
  expect((await overview(name)).releases).toMatchObject([
    { commit: 'abc1234', errorGroups: 1, renderFailures: 0 },
  ]);
});

test("another build's maps are not used, and no map is served", async () => {
  const { name, report, errors } = await published(gzipSync('{}'));
  await report('Broken', IN_CHROME);
  expect(await errors()).toMatchObject([{ place: 'page.js:1:2' }]);
  const statusOf = async (file: string) => (await t.app.inject(`/bundles/${name}/${file}`)).statusCode;
  expect(
    await Promise.all(['page.js', 'page.js.map', 'page.js.map.gz', 'source-maps.json.gz'].map(statusOf)),
  ).toEqual([200, 404, 404, 404]);
});

test('keeps 20 groups, the frequent ones first, and nothing personal', async () => {
  const { report, errors } = await published();
  for (const who of ['asha@example.in, 98765 43210', 'ravi@example.in, 9123456780'])
    await report(`No account for ${who}`);
  for (let at = 0; at < 25; at++) await report(`Error ${at}`);
  const groups = await errors();
  expect(groups).toHaveLength(20);
  expect(groups[0]).toMatchObject({ message: 'No account for [e-mail] [number]', count: 2, place: null });
});
