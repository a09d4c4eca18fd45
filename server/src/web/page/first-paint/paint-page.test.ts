/** With made-up renderers. The real ones are tried in a browser. */

import { createHash } from 'node:crypto';
import { PAGE_MARK } from '@haat/shared-contracts/page/first-paint';
import { newId } from '../../../platform/database/ids';
import { editProduct } from '../../../testing/shopping';
import { madeUpBuild, newBundleName, releaseCalls } from '../../../testing/test-releases';
import { openTestShop, testShop, type TestShop } from '../../../testing/test-shop';

const t = testShop({ HAAT_RENDER_MS: '20000', HAAT_LOG: 'off', PUBLIC_URL: 'https://shop.example.in' });

/** `body` is that of a function from the request to the result. */
function withRenderer(name: string, body: string, fields = {}, files = {}) {
  const render = `render.${newId()}.js`;
  // It behaves on the page that a promotion tries, so that the tests can show what its faults do when it is live.
  const passing = `if (request.url.endsWith('/sample')) return { html: '' };`;
  const source = `globalThis.render = () => { result = JSON.stringify(((request) => { ${passing} ${body} })(JSON.parse(request))); };`;
  return madeUpBuild(name, { render, ...fields }, { [render]: source, ...files });
}

const releaseShell = (shop: TestShop) =>
  releaseCalls(shop).release(withRenderer('shell', `return { html: '<main>${PAGE_MARK}</main>' };`));

async function pageBy(body: string, { access = 'public', name = newBundleName(), shop = t } = {}) {
  const routes = [{ path: `/${name}/:id`, access, module: './page', firstPaint: './page' }];
  await releaseCalls(shop).release(withRenderer(name, body, { routes, modules: { './page': [] } }));
  return (id = 'one', headers = {}) => shop.app.inject({ url: `/${name}/${id}`, headers });
}

const asking = (call: string, html: string) => `
  const call = ${call}, answer = request.answers[call];
  return answer ? { html: ${html}, meta: { notFound: answer.status === 404 } } : { needs: [call] };`;

beforeAll(() => releaseShell(t));

test("a page comes inside the shell's frame, from the release that is live", async () => {
  const name = newBundleName();
  const visit = await pageBy(`return { html: 'first $& paint' };`, { name });
  expect((await visit()).body).toContain('<div id="root" data-first-paint><main>first $& paint</main>');
  await pageBy(`return { html: 'second' };`, { name });
  expect((await visit()).body).toContain('<main>second</main>');
});

test("a page carries its bundle's styles, so it waits for none of that bundle's files", async () => {
  const [name, sheet] = [newBundleName(), `page.${newId()}.css`];
  const routes = [{ path: `/${name}`, access: 'public', module: './page', firstPaint: './page' }];
  const css = '.a{content:"</style>";background:url("a.png"),url(b.png),url("data:,"),url(/c.png)}';
  await releaseCalls(t).release(
    withRenderer(name, `return { html: '' };`, { routes, modules: { './page': [sheet] } }, { [sheet]: css }),
  );
  const { body, headers } = await t.app.inject(`/${name}`);
  const inlined = `.a{content:"<\\/style>";background:url("/bundles/${name}/a.png"),url(/bundles/${name}/b.png),url("data:,"),url(/c.png)}`;
  expect(body).toContain(`<style data-href="${sheet}">${inlined}</style>`);
  expect(body).not.toContain(`/${sheet}`);
  expect(headers['content-security-policy']).toContain(createHash('sha256').update(inlined).digest('base64'));
});

test('a page never shows a stale price, and what does not exist is a 404', async () => {
  const visit = await pageBy(
    asking(`'/api/products/' + request.url.split('/')[2]`, `'price ' + JSON.parse(answer.body).data?.price`),
  );
  const product = await t.makeProduct({ price: 799 });
  for (const price of [799, 799, 999]) {
    await editProduct(t, product, { price });
    expect((await visit(product._id)).body).toContain(`<main>price ${price}</main>`);
  }
  await t.call(t.owner, 'DELETE', `/api/products/${product._id}`);
  expect((await visit(product._id)).statusCode).toBe(404);
  expect(await t.app.inject('/no/such/page')).toMatchObject({
    statusCode: 404,
    body: expect.stringContaining('id="root"'),
  });
});

test('a renderer is always a visitor, whoever asks for the page', async () => {
  const visit = await pageBy(asking(`'/api/users/me'`, `'status ' + answer.status`));
  expect((await visit('one', { 'x-auth-token': t.owner.token })).body).toContain('<main>status 401</main>');
});

test('what a page says of itself stays text, and its links ignore the Host header', async () => {
  const text = '"></script></title><b>x</b>';
  const meta = {
    title: text,
    description: text,
    canonical: '/one',
    image: '/media/one.jpeg',
    jsonLd: { name: text },
  };
  const visit = await pageBy(
    `return ${JSON.stringify({ html: '', meta, queries: [{ key: ['one'], data: text }] })};`,
  );
  const { body } = await visit('one', { host: 'other.example' });
  expect(body).not.toMatch(/<b>|other\.example/);
  expect(body).toContain('<link rel="canonical" href="https://shop.example.in/one">');
  expect(body).toContain('<meta property="og:image" content="https://shop.example.in/media/one.jpeg">');
  expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(body)?.[1] ?? '')).toEqual({ name: text });
});

test("the first four of a page's own pictures are preloaded, and their sizes stay text", async () => {
  const own = [...'12345'].map((digit) => ({ src: `/media/${digit.repeat(32)}.webp`, sizes: '"><b>' }));
  const pictures = [{ src: 'https://pictures.example/one.png', sizes: '100vw' }, ...own];
  const { body } = await (await pageBy(`return ${JSON.stringify({ html: '', meta: { pictures } })};`))();
  expect([...body.matchAll(/imagesrcset="\/media\/96\/(\d)/g)].map(([, digit]) => digit)).toEqual([
    ...'1234',
  ]);
  expect(body).not.toMatch(/<b>|pictures\.example/);
});

test.each([
  ['throws', `throw new Error('Broken');`, 'public'],
  ['answers nonsense', 'return { html: 7 };', 'public'],
  ['asks for something outside the API', asking(`'/api/../healthz'`, `'drawn'`), 'public'],
  ['never has enough data', `return { needs: ['/api/categories'] };`, 'public'],
  ['is of a page behind the login', `return { html: 'drawn' };`, 'user'],
])('the browser draws the page when the renderer %s', async (_case, body, access) => {
  const page = await (await pageBy(body, { access }))();
  expect(page.statusCode).toBe(200);
  expect(page.body).toContain('<div id="root"><div class="haat-late">');
});

test('and when the renderer is slow', async () => {
  const shop = await openTestShop({ HAAT_RENDER_MS: '50', HAAT_LOG: 'off' });
  try {
    await releaseShell(shop);
    expect((await (await pageBy('for (;;);', { shop }))()).body).toContain(
      '<div id="root"><div class="haat-late">',
    );
  } finally {
    await shop.close();
  }
});

test('a renderer is loaded and run before its release goes live, so no visitor waits for that', async () => {
  const name = newBundleName();
  const render = `render.${newId()}.js`;
  const source = `let runs = 0; globalThis.render = () => { result = JSON.stringify({ html: 'run ' + ++runs }); };`;
  const routes = [{ path: `/${name}`, access: 'public', module: './page', firstPaint: './page' }];
  await releaseCalls(t).release(
    madeUpBuild(name, { render, routes, modules: { './page': [] } }, { [render]: source }),
  );
  expect((await t.app.inject(`/${name}`)).body).toContain('run 2');
});
