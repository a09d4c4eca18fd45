import { createHash } from 'node:crypto';
import { madeUpBuild, releaseCalls } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';

const t = testShop({ PUBLIC_URL: 'https://shop.example.in' });

beforeAll(() => releaseCalls(t).release(madeUpBuild('shell')));

async function imported(handle: string, fields = {}) {
  const { _id } = await t.makeProduct(fields);
  await t.db.updateTable('products').set({ handle }).where('id', '=', _id).execute();
  return `/products/view/fashion/${_id}`;
}

test("an imported product's old links lead to it, with their campaign", async () => {
  const path = await imported('Silk-साड़ी');
  for (const link of ['/products/silk-साड़ी', '/collections/festive/products/SILK-साड़ी/']) {
    const reply = await t.app.inject(`${encodeURI(link)}?utm_source=mail`);
    expect([reply.statusCode, reply.headers.location]).toEqual([301, `${path}?utm_source=mail`]);
  }
});

test("a handle hides no category, and gives no draft's id away", async () => {
  await imported('electronics');
  await imported('secret', { draft: true });
  for (const name of ['electronics', 'secret', '%00'])
    expect((await t.app.inject(`/products/${name}`)).statusCode).toBe(404);
});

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
  expect(inStock).toContain(`${product._id}?variant=${product.variants[1]._id}</g:link>`);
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
