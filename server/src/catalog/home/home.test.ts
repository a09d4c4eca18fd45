import type { FilledSection } from '@haat/shared-contracts/home/section';
import { deliver } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const home = async (): Promise<FilledSection[]> => (await t.call(null, 'GET', '/api/home')).data;
const save = (sections: object[], more = {}) =>
  t.call(t.owner, 'PUT', '/api/manage/home', { sections, ...more });
const outline = async () =>
  (await home()).map(({ kind, products, tiles }) => [
    kind,
    ...products.map(({ title }) => title),
    ...tiles.map(({ name }) => name),
  ]);

afterEach(() => save([]));

test("a new shop's page fills itself, and shows nothing that is empty, sold out or a draft", async () => {
  expect(await outline()).toEqual([['recently-viewed']]);
  const lamp = await t.makeProduct({ title: 'Lamp' });
  await t.makeProduct({ title: 'Rug' });
  await t.makeProduct({ title: 'Gone', quantity: 0 });
  await t.makeProduct({ title: 'Secret', draft: true });
  await deliver(t, await t.makePerson(), lamp);
  expect(await outline()).toEqual([
    ['categories', lamp.categoryObj.name],
    ['best-sellers', 'Lamp'],
    ['newest', 'Rug', 'Lamp'],
    ['recently-viewed'],
  ]);
});

test("the merchant's sections come in their order, and a row of a removed category is left out", async () => {
  await save([
    { kind: 'text', text: '**Since 1984** <b>' },
    { kind: 'newest', categoryId: 'f'.repeat(24) },
    { kind: 'banner', title: 'Diwali', link: '/products/fashion' },
  ]);
  expect(await home()).toMatchObject([
    { html: '<p><strong>Since 1984</strong> &lt;b&gt;</p>\n' },
    { kind: 'banner', link: '/products/fashion' },
  ]);
});

test.each([
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  'javascript:alert(1)',
])('a banner cannot lead to %s', async (link) =>
  expect(await save([{ kind: 'banner', title: 'Sale', link }])).toMatchObject({ status: 400 }),
);

test('a save does not overwrite what someone else has saved meanwhile', async () => {
  const basedOn = (await t.call(t.owner, 'GET', '/api/manage/home')).data;
  expect((await save([{ kind: 'text', text: 'One' }], { basedOn })).status).toBe(200);
  expect((await save([{ kind: 'text', text: 'Two' }], { basedOn })).status).toBe(409);
});
