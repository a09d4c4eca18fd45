import { testShop } from '../../testing/test-shop';

const ORIGIN = 'https://shop.example.in';
const t = testShop({ PUBLIC_URL: ORIGIN });

async function linksIn(url: string) {
  const { body } = await t.app.inject({ url: url.replace(ORIGIN, ''), headers: { host: 'other.example' } });
  return [...body.matchAll(/<loc>(.*?)<\/loc>|Sitemap: (.*)/g)].map(([, link, sitemap]) => link ?? sitemap);
}

test('robots.txt leads to every listing and every product on sale, and to nothing else', async () => {
  const [onSale, archived] = [
    await t.makeProduct(),
    await t.makeProduct(),
    await t.makeProduct({ draft: true }),
  ];
  await t.call(t.owner, 'DELETE', `/api/products/${archived._id}`);
  const [index] = await linksIn('/robots.txt');
  const pages = (await Promise.all((await linksIn(index)).map(linksIn))).flat();
  expect(pages).toEqual(
    [
      '/',
      '/products/fashion',
      '/products/electronics',
      '/products/household',
      `/products/${onSale.handle}`,
    ].map((path) => ORIGIN + path),
  );
  expect((await t.app.inject('/sitemap.xml?part=2')).statusCode).toBe(404);
});
