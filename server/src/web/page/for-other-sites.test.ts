import { createHash } from 'node:crypto';
import { madeUpBuild, releaseCalls } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';

const t = testShop({ PUBLIC_URL: 'https://shop.example.in' });

beforeAll(() => releaseCalls(t).release(madeUpBuild('shell')));

test('the feed has each variant on sale, at the price with tax, and text stays text', async () => {
  const variants = [0, 2].map((quantity) => ({
    options: { Colour: `Red ${quantity}` },
    price: 100,
    quantity,
  }));
  const product = await t.makeProduct({
    title: 'Cup & <Saucer>\u0007s',
    variants,
    price: undefined,
    quantity: undefined,
  });
  const draft = await t.makeProduct({ draft: true });
  const { body } = await t.app.inject('/feed.xml');
  const [soldOut, inStock] = body.split('\n').filter((item) => item.includes(product._id));
  expect(soldOut).toContain('<g:availability>out of stock</g:availability><g:price>105.00 INR</g:price>');
  expect(inStock).toContain('<g:title>Cup &#38; &#60;Saucer&#62; s (Red 2)</g:title>');
  expect(inStock).toContain(`/products/cup-saucer-s?variant=${product.variants[1]._id}</g:link>`);
  expect(inStock).toContain('<g:color>Red 2</g:color>');
  expect(body).not.toContain(draft._id);
  expect(body).toMatch(/<\/channel><\/rss>\n$/);
});

test("the next page has the merchant's look, which its policy allows, and a link to it shows the logo", async () => {
  await t.call(t.owner, 'PUT', '/api/settings/look', { brandColor: '#7A1F3D', pictureShape: 'square' });
  await t.call(t.owner, 'PUT', '/api/settings/identity', {
    name: 'Loom',
    logoUrl: 'https://pictures.example/logo.png',
  });
  const { body, headers } = await t.app.inject('/');
  const [, css] = /<style>(:root\{.*?)<\/style>/.exec(body) ?? [];
  expect(css).toMatch(/--haat-brand-500:#7a1f3d;.*--haat-picture-height:1;--haat-picture-fit:cover/);
  expect(headers['content-security-policy']).toContain(createHash('sha256').update(css).digest('base64'));
  expect(body).toContain('<meta property="og:image" content="https://pictures.example/logo.png">');
});

test("a page may reach an analytics company only while the merchant has set that company's id", async () => {
  const policy = async () => (await t.app.inject('/')).headers['content-security-policy'];
  expect(await policy()).not.toMatch(/google|facebook/);
  expect((await t.call(t.owner, 'PUT', '/api/settings/analytics', { googleId: 'G-1"><b>' })).status).toBe(
    400,
  );
  await t.call(t.owner, 'PUT', '/api/settings/analytics', { googleId: ' g-ab12cd34 ' });
  expect(await policy()).toMatch(/script-src[^;]* https:\/\/www.googletagmanager.com/);
  expect(await policy()).not.toContain('facebook');
  await t.call(t.owner, 'PUT', '/api/settings/analytics', {});
  expect(await policy()).not.toContain('google');
});
