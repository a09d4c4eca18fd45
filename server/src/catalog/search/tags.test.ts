import { editProduct } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const get = async (path: string, tags: string[]) =>
  (await t.call(null, 'GET', `/api/products${path}?${new URLSearchParams(tags.map((tag) => ['tag', tag]))}`))
    .data;
const titles = async (...tags: string[]) =>
  (await get('', tags)).map(({ title }: { title: string }) => title).sort();

beforeAll(async () => {
  const tagged = {
    A: 'Fabric: Cotton, Occasion: Festive, new',
    B: 'fabric:silk,occasion : festive,,',
    C: 'Fabric: Cotton, FABRIC:cotton',
    D: '',
  };
  for (const [title, tags] of Object.entries(tagged)) await t.makeProduct({ title, details: { tags } });
});

test('tags of one group are alternatives, and groups narrow each other, in any spelling', async () => {
  expect(await titles('Fabric:Cotton')).toEqual(['A', 'C']);
  expect(await titles('fabric: cotton', 'Fabric:Silk')).toEqual(['A', 'B', 'C']);
  expect(await titles('Fabric:Cotton', 'Occasion:Festive')).toEqual(['A']);
  expect([await titles('New'), await titles('Tag:new'), await titles('unknown')]).toEqual([['A'], ['A'], []]);
});

test("a tag's count ignores the choices of its own group only", async () => {
  expect((await get('/facets', ['Fabric:Cotton'])).tags).toEqual([
    {
      name: 'Fabric',
      values: [
        { value: 'Cotton', count: 2 },
        { value: 'silk', count: 1 },
      ],
    },
    { name: 'Occasion', values: [{ value: 'Festive', count: 1 }] },
    { name: 'Tag', values: [{ value: 'new', count: 1 }] },
  ]);
});

test('an edit shows in the filter at once', async () => {
  const product = await t.makeProduct({ title: 'E' });
  expect(await titles('Sale')).toEqual([]);
  await editProduct(t, product, { details: { tags: 'Sale' } });
  expect(await titles('Sale')).toEqual(['E']);
});
