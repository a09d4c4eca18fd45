import { facets, stock, titles } from '../../testing/searching';
import { testShop } from '../../testing/test-shop';
import { markChanged } from './changes';

const t = testShop();
const goods = (title: string, brand: string, origin: string, options: Record<string, string>) => ({
  title,
  brand,
  origin,
  variants: [{ options, stock: 1 }],
});
let ids: string[];

beforeAll(async () => {
  ids = await stock(t, [
    goods('A', 'loom', 'INDIA', { colour: 'red' }),
    goods('B', 'Loom', 'India', { Colour: 'Red' }),
    goods('C', 'Loom', 'India', { Colour: 'Red' }),
    goods('D', 'Weft', 'Nepal', { COLOUR: 'Blue' }),
  ]);
});

test.each([{ brand: 'LOOM' }, { origin: 'india' }, { option: 'colour:RED' }])(
  '%j finds every spelling',
  async (query) => expect(await titles(t, query)).toEqual(['C', 'B', 'A']),
);

test('values under two spellings of an option are alternatives', async () => {
  expect(await titles(t, { option: ['colour:red', 'Colour:Blue'] })).toHaveLength(4);
});

test('counts all spellings under the commonest, whichever was chosen', async () => {
  const { data } = await facets(t, { brand: ['loom', 'LOOM'], option: 'colour:red', origin: 'india' });
  expect(data).toMatchObject({
    brands: [{ value: 'Loom', count: 3 }],
    origins: [{ value: 'India', count: 3 }],
    options: [{ name: 'Colour', values: [{ value: 'Red', count: 3 }] }],
  });
});

test('shows the new spelling once the merchant has corrected the products', async () => {
  await t.db.transaction().execute(async (trx) => {
    await trx.updateTable('products').set({ brand: 'LooM' }).where('brand', '=', 'Loom').execute();
    await markChanged(trx, ids);
  });
  expect((await facets(t, {})).data.brands[0]).toEqual({ value: 'LooM', count: 3 });
});
