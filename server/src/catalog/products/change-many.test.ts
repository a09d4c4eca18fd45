import type { Product } from '@haat/shared-contracts/catalog/product';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const change = (products: Product[], body: object) =>
  t.call(t.owner, 'POST', '/api/manage/products/change', { ids: products.map(({ _id }) => _id), ...body });
const read = async ({ _id }: Product): Promise<Product> =>
  (await t.call(null, 'GET', `/api/products/${_id}`)).data;

test('every variant is repriced, a whole price stays whole, and the stock stays', async () => {
  const variants = [799, 10.55].map((price) => ({ options: { Size: `At ${price}` }, price, quantity: 4 }));
  const products = [await t.makeProduct({ variants }), await t.makeProduct({ price: 100 })];
  expect((await change(products, { pricePercent: -10 })).data).toEqual({ count: 2 });
  expect((await read(products[0])).variants).toMatchObject([
    { price: 719, quantity: 4 },
    { price: 9.5, quantity: 4 },
  ]);
  expect((await read(products[1])).price).toBe(90);
});

test.each([
  [{ price: 100, mrp: 110 }, 20, 'above the MRP'],
  [{ price: 1 }, -90, 'Price must be above 0'],
])(
  'one product that cannot take the change is named, and none changes: %j',
  async (fields, pricePercent, reason) => {
    const products = [
      await t.makeProduct({ price: 500 }),
      await t.makeProduct({ title: 'Odd One', ...fields }),
    ];
    expect(await change(products, { pricePercent })).toMatchObject({
      status: 400,
      msg: expect.stringMatching(`Odd One: .*${reason}`),
    });
    expect((await read(products[0])).price).toBe(500);
  },
);

test('tags are added and removed, and a move to a sub-category takes its category', async () => {
  const product = await t.makeProduct({ details: { tags: 'Fabric: Silk, Old', origin: 'India' } });
  const [, other] = (await t.call(null, 'GET', '/api/categories')).data;
  const { subCategories } = (
    await t.call(t.owner, 'POST', `/api/categories/${other._id}`, { name: 'Moved', description: 'Here.' })
  ).data;
  await change([product], {
    addTags: 'Sale, Fabric: Silk',
    removeTags: 'old',
    subCategoryId: subCategories.at(-1)._id,
  });
  expect(await read(product)).toMatchObject({
    details: { tags: 'Fabric: Silk, Sale', origin: 'India' },
    categoryObj: { name: other.name },
    subCategoryObj: { name: 'Moved' },
  });
});
