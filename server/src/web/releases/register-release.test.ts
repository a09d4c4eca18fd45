import { readdir } from 'node:fs/promises';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { madeUpBuild, newBundleName, releaseCalls } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';

const shop = testShop();
const { post, publish, release, overview } = releaseCalls(shop);
const BUNDLE = 'mfe-refused';
const good = madeUpBuild(BUNDLE).upload;
const described = (fields: object) => madeUpBuild(BUNDLE, fields).upload;

async function storedFiles(bundle: string) {
  const entries = await readdir(shop.env.HAAT_DATA_DIR, { recursive: true });
  return entries.filter((entry) => entry.includes(`${bundle}/`));
}

test.each([
  ['no files', { release: good.release }, 400, 'files is required'],
  ['files that are not text', { ...good, files: { 'a.js': 1 } }, 400, 'base64'],
  ['a listed file left out', { ...good, files: {} }, 409, 'is missing'],
  ['half a description', { ...good, release: good.release.slice(0, 99) }, 400, 'not valid JSON'],
  ['a description that is null', { ...good, release: 'null' }, 400, 'malformed'],
  ['a huge description', { ...good, release: ' '.repeat(600_000) }, 413, 'at most 512 KB'],
  ['a newer format', described({ format: 2 }), 400, 'upgrade the server'],
  ['an entry that it does not list', described({ entry: 'https://cdn.example/a.js' }), 400, 'not among'],
  ['a range that is none', described({ api: 'newest' }), 400, 'semver range'],
  [
    'an unknown staff role',
    described({ routes: [{ path: '/a', access: 'admin', staff: ['driver'], module: './a' }] }),
    400,
    'packer, accountant',
  ],
  ['a wildcard route', described({ routes: [{ path: '/*', access: 'user', module: './a' }] }), 400, 'fixed'],
  ['a host off the list', described({ baseUrl: 'http://127.0.0.1:4189/a/' }), 403, 'HAAT_BUNDLE_ORIGINS'],
  ["another bundle's build", madeUpBuild('shell').upload, 403, 'a build of shell'],
  ...['../a.js', '/a.js', 'a/b.js', '..\\a.js', '..', 'a.js\0'].flatMap((name) => {
    const { upload } = madeUpBuild(BUNDLE, {}, { [name]: 'text' });
    return [
      [`the file ${JSON.stringify(name)}`, upload, 400, 'not a plain file name'],
      [`${JSON.stringify(name)} in its description`, { ...upload, files: {} }, 400, 'invalid name'],
    ] as [string, object, number, string][];
  }),
])('an upload with %s is refused, and leaves nothing', async (_, upload, status, words) => {
  expect(await post(`${BUNDLE}/publish`, upload)).toMatchObject({
    status,
    msg: expect.stringContaining(words),
  });
  expect([await overview(BUNDLE), await storedFiles(BUNDLE)]).toEqual([undefined, []]);
});

test('a store that fails halfway keeps nothing of the release, and all of the earlier one', async () => {
  const bundle = newBundleName();
  await publish(madeUpBuild(bundle, {}, { 'shared.js': 'shared' }));
  const before = [await overview(bundle), await storedFiles(bundle)];
  jest.spyOn(shop.runtime.files, 'write').mockRejectedValueOnce(new Error('The disk is full'));
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  expect(await publish(madeUpBuild(bundle, {}, { 'shared.js': 'shared' }))).toMatchObject({ status: 500 });
  expect([await overview(bundle), await storedFiles(bundle)]).toEqual(before);
});

test('a file is cached for good, so its name never gets other content, in any encoding', async () => {
  const bundle = newBundleName();
  const build = madeUpBuild(bundle, {}, { 'page.js': 'first' });
  build.upload.files['page.js.br'] = brotliCompressSync('other').toString('base64');
  await publish(build);
  expect(await publish(madeUpBuild(bundle, {}, { 'page.js': 'second' }))).toMatchObject({ status: 409 });

  const reply = await shop.app.inject({
    url: `/bundles/${bundle}/page.js`,
    headers: { 'accept-encoding': 'br' },
  });
  expect(brotliDecompressSync(reply.rawPayload).toString()).toBe('first');
  expect(reply.headers['cache-control']).toContain('immutable');
  expect((await shop.app.inject(`/bundles/${bundle}/absent.js`)).headers['cache-control']).toBe('no-store');
});

test("a description's words stay text in the page", async () => {
  const label = '</script><script>alert(1)</script>';
  await release(madeUpBuild('shell'));
  await release(madeUpBuild(newBundleName(), { menu: [{ label, path: '/a', icon: 'link', order: 1 }] }));
  const { body } = await shop.app.inject('/');
  expect(JSON.parse(/id="haat-page">(.*?)<\/script>/.exec(body)?.[1] ?? '').remotes).toMatchObject([
    { menu: [{ label }] },
  ]);
});

test('neither a visitor nor an ordinary admin may release', async () => {
  const send = (as: { token: string } | null) =>
    shop.call(as, 'POST', `/api/releases/${BUNDLE}/publish`, good);
  expect([await send(null), await send(await shop.makePerson('admin'))]).toMatchObject([
    { status: 401 },
    { status: 403 },
  ]);
});

test.each(['', '.br', '.gz'])(
  'a damaged entry.js%s holds a release back, until it is published again',
  async (suffix) => {
    const build = madeUpBuild(newBundleName());
    const promote = () => post(`${build.name}/promote`, { id: build.id });
    await publish(build);
    await shop.runtime.files.write(
      `bundles/${build.name}/${build.description.entry}${suffix}`,
      Buffer.from('x'),
    );
    expect((await promote()).msg).toContain('does not match its hash');
    await publish(build);
    expect(await promote()).toMatchObject({ status: 200 });
  },
);
