import { facets, list, stock, titles } from '../../testing/searching';
import { placeOrder } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { markChanged } from './changes';

const t = testShop();
const best = (q: string) => titles(t, { q, sort: 'relevance' });
const only = (options: Record<string, string>, left = 5) => [{ options, stock: left }];
let ids: Record<string, string>;

beforeAll(async () => {
  const goods = [
    { title: 'Leather Belt' },
    { title: 'Belt Hanger' },
    { title: 'Wrap Dress with Belt' },
    { title: 'Red Cotton Kurta' },
    { title: 'Embroidered Kurta' },
    { title: 'Red Tape Linen Kurta', brand: 'Red Tape' },
    { title: 'Alkaline Battery' },
    { title: 'Set of 3 Chef Knives' },
    { title: 'Boys Canvas Shoes' },
    { title: 'Men Running Shoes' },
    { title: 'Unisex Walking Shoes' },
    { title: 'Women Ballet Shoes' },
    { title: 'Pleated Trousers' },
    { title: 'Frying Pan' },
    { title: 'Apple iPhone 15 (128 GB)', brand: 'Apple' },
    { title: 'Clear Case for iPhone 15' },
    { title: 'Pressure Cooker 5L' },
    { title: 'Pressure Cooker, 3 Litres, Pack of 5' },
    { title: 'Jewellery Organiser' },
    { title: 'Double Door Refrigerator' },
    { title: 'Floral Bed Sheet' },
    { title: 'Pearl Necklace' },
    { title: 'Strappy Sandals' },
    { title: 'Scented Candle' },
    { title: 'Ribbed Cardigan', brand: 'Monteko' },
    { title: 'Khadi Stole' },
    { title: 'Summer Waistcoat', description: 'Woven from khadi in Ponduru.' },
    { title: 'Tussar Saree', variants: only({ Colour: 'Green' }) },
    { title: 'Mysore Saree', variants: only({ Colour: 'Pink' }) },
    { title: 'Velvet Sherwani' },
    { title: 'Purple Velvet Cushion' },
    { title: 'Block Heels', price: 700 },
    { title: 'Kitten Heels', price: 1_900 },
    { title: 'Under 19 Jersey', price: 500 },
    { title: 'Selling Tray' },
    { title: 'Quiet Tray' },
    { title: 'Gone Tray', variants: only({}, 0) },
    { title: 'Padlock' },
    { title: 'Mirrorless Camera' },
    { title: 'Suede Camera Bag' },
    { title: 'Latch' },
    { title: 'Anarkali Gown', brand: 'Biba' },
    { title: 'Khaki Jeans', brand: 'Puma' },
    { title: 'Boys Raincoat' },
    { title: 'Girls Raincoat' },
    { title: 'Chiffon Dupatta' },
    ...['Double Quilt', 'Men Steel Watch', 'Women Steel Watch'].map((title) => ({ title })),
    ...['H&M Scarf', "Levi's Cap", 'Blue T-Shirt', '100% Wool Rug', '32" Monitor', 'C++ Primer'].map(
      (title) => ({ title }),
    ),
    ...['Oxford Shirt', '100 Wool Balls', '32 Crayons', 'Vitamin C'].map((title) => ({ title })),
  ];
  const made = await stock(
    t,
    goods.map((each) => ({ brand: 'Acme', description: 'Sturdy', ...each })),
  );
  ids = Object.fromEntries(goods.map(({ title }, at) => [title, made[at] as string]));
  await t.db.transaction().execute(async (trx) => {
    for (const [title, sku] of Object.entries({ Padlock: 'LK-100', Latch: 'LK-1000' })) {
      await trx
        .updateTable('variants')
        .set({ sku })
        .where('product_id', '=', ids[title] as string)
        .execute();
    }
    await markChanged(trx, made);
  });
  await placeOrder(t, t.owner, [{ product: ids['Selling Tray'], count: 1 }]);
});

test.each([
  ['batteries', 'Alkaline Battery'],
  ['knife', 'Set of 3 Chef Knives'],
  ['shoes for kids', 'Boys Canvas Shoes'],
  ['necklace,', 'Pearl Necklace'],
  ['pant', 'Pleated Trousers'],
  ['3000ml cooker', 'Pressure Cooker, 3 Litres, Pack of 5'],
  ['jewelry organizer', 'Jewellery Organiser'],
  ['bedsheets', 'Floral Bed Sheet'],
  ['pearlnecklace', 'Pearl Necklace'],
  ['tshirt', 'Blue T-Shirt'],
  ['fridge', 'Double Door Refrigerator'],
  ['चादर', 'Floral Bed Sheet'],
  ['chadarein', 'Floral Bed Sheet'],
  ['bachchon ke joote', 'Boys Canvas Shoes'],
  ['कार्डिगन', 'Ribbed Cardigan'],
  ['मोंटेको', 'Ribbed Cardigan'],
  ['प्यूमा', 'Khaki Jeans'],
  ['बीबा', 'Anarkali Gown'],
  ['green saree', 'Tussar Saree'],
  ['watch for her', 'Women Steel Watch'],
  ['watch for my wife', 'Women Steel Watch'],
  ['watch for him', 'Men Steel Watch'],
  ['watch for husband', 'Men Steel Watch'],
  ['shoes for son', 'Boys Canvas Shoes'],
  ['raincoat for daughter', 'Girls Raincoat'],
])('%s finds just %s, and is not called a slip', async (q, title) => {
  const reply = await list(t, { q });
  expect(reply.data).toMatchObject([{ title }]);
  expect(reply).not.toHaveProperty('correctedQuery');
});

test.each([
  ['belt', ['Leather Belt', 'Belt Hanger', 'Wrap Dress with Belt']],
  ['red kurta', ['Red Cotton Kurta', 'Red Tape Linen Kurta', 'Embroidered Kurta']],
  ["men's shoes", ['Men Running Shoes', 'Unisex Walking Shoes']],
  ['iphone15', ['Apple iPhone 15 (128 GB)', 'Clear Case for iPhone 15']],
  ['5 litre cooker', ['Pressure Cooker 5L', 'Pressure Cooker, 3 Litres, Pack of 5']],
  ['khadi', ['Khadi Stole', 'Summer Waistcoat']],
  ['lk-100', ['Padlock', 'Latch']],
  ['tray', ['Selling Tray', 'Quiet Tray', 'Gone Tray']],
])('ranks the matches of %s', async (q, expected) => {
  expect(await best(q)).toEqual(expected);
});

test.each(['H&M', "Levi's", 't-shirt', '100%', '32"', 'C++', '('])(
  '%s finds its own product first',
  async (q) => {
    expect((await best(q))[0]).toContain(q === 't-shirt' ? 'T-Shirt' : q);
  },
);

test.each([
  ['nekless', 'necklace', 'Pearl Necklace'],
  ['sandle', 'sandals', 'Strappy Sandals'],
  ['lether bellt', 'leather belt', 'Leather Belt'],
  ['refrijirator', 'refrigerator', 'Double Door Refrigerator'],
])('takes %s for %s', async (q, correctedQuery, title) => {
  expect(await list(t, { q })).toMatchObject({ correctedQuery, data: [{ title }] });
});

test.each(['handle', 'bolt', 'xqzvk', 'zzzzzz', 'asdf qwer', 'purple unicorn', 'red laptop', 'झझझझ'])(
  '%s finds nothing',
  async (q) => expect(await best(q)).toEqual([]),
);

test.each(['बबबब', 'झझझ', 'कखगघ', 'गघङ'])('the nonsense %s sounds like no goods', async (q) => {
  expect(await best(q)).toEqual([]);
});

test.each(['kurta without dupatta', 'kurta without a chiffon dupatta'])('%s finds the kurtas', async (q) => {
  expect((await best(q)).sort()).toEqual(['Embroidered Kurta', 'Red Cotton Kurta', 'Red Tape Linen Kurta']);
});

test('turns a price into a filter, for the list and its counts', async () => {
  const priceFromQuery = { min: null, max: 800, words: 'Under ₹800' };
  const q = 'heels Under ₹800';
  expect(await list(t, { q })).toMatchObject({ priceFromQuery, data: [{ title: 'Block Heels' }] });
  expect(await facets(t, { q })).toMatchObject({ priceFromQuery, data: { total: 1 } });
  expect(await titles(t, { q, minPrice: 750 })).toEqual([]);
  expect(await titles(t, { q: '600 to 750' })).toEqual(['Block Heels']);
});

test('leaves the words of a price alone when they are a name', async () => {
  expect(await best('under 19 jersey')).toEqual(['Under 19 Jersey']);
});

test('drops the word that no such goods have, unless told to search as typed', async () => {
  const q = 'purple velvet sherwani';
  expect(await list(t, { q })).toMatchObject({
    droppedWords: ['purple'],
    data: [{ title: 'Velvet Sherwani' }],
  });
  expect(await facets(t, { q })).toMatchObject({ droppedWords: ['purple'], data: { total: 1 } });
  expect(await titles(t, { q, typos: false })).toEqual([]);
});

test('puts the goods that were named before an accessory that has every word', async () => {
  expect(await best('suede camera')).toEqual(['Mirrorless Camera', 'Suede Camera Bag']);
  expect(await list(t, { q: 'suede camera' })).toMatchObject({ droppedWords: ['suede'] });
  expect(await best('suede camera bag')).toEqual(['Suede Camera Bag']);
});

test('pages through every rank in the order of the whole list', async () => {
  const query = { q: 'red kurta', sort: 'relevance', limit: 1 };
  const pages = [await list(t, query)];
  while (pages.at(-1).nextCursor) pages.push(await list(t, { ...query, cursor: pages.at(-1).nextCursor }));
  expect(pages.map(({ data }) => data[0].title)).toEqual(await best('red kurta'));
  expect(pages[0].total).toBe(3);
});

test("the admin's search finds any part of a SKU, in any case", async () => {
  const { data } = await t.call(t.owner, 'GET', '/api/manage/products?q=k-10');
  expect(data).toMatchObject([{ title: 'Latch' }, { title: 'Padlock' }]);
});

test('follows an edited description, and forgets a product that is taken off sale', async () => {
  const change = (title: string, columns: object) =>
    t.db.transaction().execute(async (trx) => {
      await trx
        .updateTable('products')
        .set(columns)
        .where('id', '=', ids[title] as string)
        .execute();
      await markChanged(trx, [ids[title] as string]);
    });
  await change('Summer Waistcoat', { description: 'Woven from jute.' });
  expect([await best('khadi'), await best('jute')]).toEqual([['Khadi Stole'], ['Summer Waistcoat']]);
  await change('Padlock', { draft: 1 });
  expect(await best('LK-100')).toEqual(['Latch']);
  await change('Padlock', { draft: 0 });
  expect(await best('LK-100')).toEqual(['Padlock', 'Latch']);
});

describe('with bedding and a laptop in stock', () => {
  const doubles = ['Double Bedsheet', 'King Size Cotton Bed Sheet', 'Queen Bedsheet'];

  beforeAll(async () => {
    await stock(
      t,
      [...doubles, 'Single Bedsheet', 'King Mattress', 'Slim Laptop'].map((title) => ({
        title,
        brand: 'Acme',
        description: 'Sturdy',
      })),
    );
  });

  test.each(['double bedsheet', 'double bed sheets'])('%s also finds queen and king sizes', async (q) => {
    const found = await best(q);
    expect(found[0]).toBe('Double Bedsheet');
    expect(found.sort()).toEqual(doubles);
  });

  test('finds a loan word in an Indian script', async () => {
    expect(await best('लैपटॉप')).toEqual(['Slim Laptop']);
  });
});
