import { importLines } from '../../testing/importing';
import { editProduct } from '../../testing/shopping';
import { madeUpBuild, releaseCalls } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const LISTING = { path: '/products/:categoryName', access: 'public' as const, module: './listing' };
const PRODUCT = { path: '/products/view/:handle', access: 'public' as const, module: './product' };

function releaseCatalog(routes) {
  const files = { 'listing.00000001.js': '//', 'product.00000002.js': '//' };
  const modules = { './listing': ['listing.00000001.js'], './product': ['product.00000002.js'] };
  return releaseCalls(t).release(madeUpBuild('mfe-catalog', { routes, modules }, files));
}

const byHandle = (handle) => t.call(null, 'GET', `/api/handles/${encodeURIComponent(handle)}`);

/** The redirect, or else the page whose code is sent. */
async function open(path) {
  const { headers, body } = await t.app.inject(encodeURI(path));
  return headers.location ? decodeURI(headers.location) : /(listing|product)\.0{7}\d\.js/.exec(body)?.[1];
}

beforeAll(async () => {
  await releaseCalls(t).release(madeUpBuild('shell'));
  await releaseCatalog([LISTING, PRODUCT]);
});

test('a product gets a readable URL from its title, and keeps it under a new title', async () => {
  const product = await t.makeProduct({ title: "Men's साड़ी & Stole" });
  expect(product.handle).toBe('mens-साड़ी-stole');
  await editProduct(t, product, { title: 'Stole' });
  expect((await byHandle('MENS-साड़ी-stole')).data).toMatchObject({ _id: product._id, title: 'Stole' });
  expect(await open('/products/mens-साड़ी-stole')).toBe('product');
  expect(await open('/products/Fashion')).toBe('listing');
});

test.each(['Namesake', 'Admin', 'View', 'Electronics'])(
  '%s is taken, so it gets part of its id too',
  async (title) => {
    if (title === 'Namesake') await t.makeProduct({ title });
    const { _id, handle } = await t.makeProduct({ title });
    expect(handle).toBe(`${title.toLowerCase()}-${_id.slice(-6)}`);
  },
);

test('a new category takes its path from a product, which stays reachable', async () => {
  const { _id } = await t.makeProduct({ title: 'Toys' });
  await t.call(null, 'GET', `/api/products/${_id}`);
  await t.call(t.owner, 'POST', '/api/categories', { name: 'Toys' });
  const { handle } = (await t.call(null, 'GET', `/api/products/${_id}`)).data;
  expect([await open('/products/toys'), await open(`/products/${handle}`)]).toEqual(['listing', 'product']);
});

test("Shopify's handles are the URLs, ahead of any title, and its other links lead there with their campaign", async () => {
  await t.makeProduct({ title: 'Made Here', brand: 'Loom' });
  await importLines(
    t,
    [
      'Handle,Title,Vendor,Variant Price',
      'other,Silk_1,Loom,5',
      'Silk_1,Saree,Loom,5',
      'old-link,Made Here,Loom,5',
    ],
    { pricesIncludeTax: false },
  );
  expect((await byHandle('silk_1')).data.title).toBe('Saree');
  expect(await open('/collections/festive/products/SILK_1/?utm_source=mail')).toBe(
    '/products/silk_1?utm_source=mail',
  );
  expect(await open('/products/old-link')).toBe('/products/made-here');
});

test("a draft's handle gives nothing away", async () => {
  await t.makeProduct({ title: 'Secret', draft: true });
  expect((await byHandle('secret')).status).toBe(404);
  for (const name of ['secret', '%00'])
    expect((await t.app.inject(`/collections/all/products/${name}`)).statusCode).toBe(404);
});

test('under a catalog release with no such page, the link leads to the page by id', async () => {
  const { _id } = await t.makeProduct({ title: 'Kettle' });
  await releaseCatalog([LISTING]);
  expect(await open('/products/kettle')).toBe(`/products/view/fashion/${_id}`);
});
