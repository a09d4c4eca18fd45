import { facets, list, stock, titles } from '../../testing/searching';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const size = (Size: string, price: number, left = 5) => ({ options: { Size }, price, stock: left });

beforeAll(() =>
  stock(t, [
    { title: 'Cotton Kurta', variants: [size('S', 500), size('L', 1500)] },
    { title: 'Cotton Shirt', variants: [size('S', 100, 0), size('L', 900)] },
    { title: 'Cotton Scarf', variants: [size('S', 700, 0), size('L', 2000, 0)] },
  ]),
);

describe.each([undefined, 'cotton'])('with the search %s', (q) => {
  test.each([
    [{ option: 'Size:L', maxPrice: 600 }, []],
    [{ option: 'Size:L', minPrice: 1450, maxPrice: 1550 }, ['Cotton Kurta']],
    [{ minPrice: 600, maxPrice: 650 }, []],
    [{ maxPrice: 200, inStock: true }, []],
    [{ minPrice: 100, maxPrice: 1500 }, ['Cotton Scarf', 'Cotton Shirt', 'Cotton Kurta']],
  ])('one variant must meet all of %j', async (filters, expected) => {
    const query = { q, ...filters };
    expect(await titles(t, query)).toEqual(expected);
    expect((await list(t, { ...query, limit: 1 })).total).toBe(expected.length);
    expect((await facets(t, query)).data.total).toBe(expected.length);
  });

  test('sorts on the lowest price that can be bought', async () => {
    expect(await titles(t, { q, sort: 'price-asc' })).toEqual([
      'Cotton Kurta',
      'Cotton Scarf',
      'Cotton Shirt',
    ]);
  });

  test('sorts on the price of the variant that meets the filters', async () => {
    expect(await titles(t, { q, sort: 'price-desc', option: 'Size:L' })).toEqual([
      'Cotton Scarf',
      'Cotton Kurta',
      'Cotton Shirt',
    ]);
  });
});

test('counts a size only where it is within the prices, and gives the range of the chosen size', async () => {
  const { data } = await facets(t, { option: 'Size:L', maxPrice: 950 });
  expect(data.options[0].values).toEqual([
    { value: 'S', count: 3 },
    { value: 'L', count: 1 },
  ]);
  expect(data.price).toEqual({ min: 900, max: 2000 });
});
