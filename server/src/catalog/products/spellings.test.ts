import { editProduct } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const piece = (options: object) => ({ options, price: 500, quantity: 1 });

test('a brand takes the spelling that the shop already has', async () => {
  await t.makeProduct({ brand: 'Loom House' });
  expect((await t.makeProduct({ brand: 'loom  house' })).brand).toBe('Loom House');
  const other = await t.makeProduct({ brand: 'Other' });
  expect((await editProduct(t, other, { brand: 'LOOM HOUSE' })).data.brand).toBe('Loom House');
});

test("a product's own brand can be spelt anew", async () => {
  const product = await t.makeProduct({ brand: 'élan' });
  expect((await editProduct(t, product, { brand: 'Élan' })).data.brand).toBe('Élan');
  expect((await t.makeProduct({ brand: 'ÉLAN' })).brand).toBe('Élan');
});

test('options and values that differ only in case are one, spelt as the product has them', async () => {
  const variants = [piece({ Colour: 'Red', Size: 'S' }), piece({ size: 'M', colour: 'red' })];
  const shirt = await t.makeProduct({ variants });
  expect(shirt.options).toEqual([
    { name: 'Colour', values: ['Red'] },
    { name: 'Size', values: ['S', 'M'] },
  ]);
  const { data } = await editProduct(t, shirt, {
    variants: [piece({ Colour: 'RED', Size: 'XS' }), ...variants],
  });
  expect(data.options[0].values).toEqual(['Red']);
});

test('a product that was stored with two spellings shows one', async () => {
  const shirt = await t.makeProduct({
    variants: [piece({ Colour: 'Red', Size: 'S' }), piece({ Colour: 'Red', Size: 'M' })],
  });
  const options = '{"Colour":"red","Size":"M"}';
  await t.db.updateTable('variants').set({ options }).where('id', '=', shirt.variants[1]._id).execute();
  expect((await t.call(t.owner, 'GET', `/api/manage/products/${shirt._id}`)).data.options).toEqual(
    shirt.options,
  );
});
