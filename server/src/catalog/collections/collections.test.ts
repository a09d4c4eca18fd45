import { editProduct } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const add = (body: object) => t.call(t.owner, 'POST', '/api/manage/collections', body);
const titlesIn = async (slug: string) =>
  (await t.call(null, 'GET', `/api/collections/${encodeURIComponent(slug)}?sort=price-asc`)).data.map(
    ({ title }: { title: string }) => title,
  );

test('a rule takes in whatever comes to meet it, and the link outlives a new title', async () => {
  const fields = { title: 'दिवाली Gifts', tags: 'Occasion: Festive', maxPrice: 500 };
  const { _id, slug } = (await add(fields)).data;
  const details = { tags: 'occasion:festive' };
  await t.makeProduct({ title: 'Diya', price: 200, details });
  await t.makeProduct({ title: 'Plain', price: 200 });
  const dear = await t.makeProduct({ title: 'Lamp', price: 900, details });
  expect([slug, await titlesIn(slug)]).toEqual(['दिवाली-gifts', ['Diya']]);
  await editProduct(t, dear, { price: 100 });
  await t.call(t.owner, 'PUT', `/api/manage/collections/${_id}`, { ...fields, title: 'Gifts' });
  expect(await titlesIn(slug)).toEqual(['Lamp', 'Diya']);
});

test('hand-picked products show while they are on sale, on the home page too', async () => {
  const picked = [
    await t.makeProduct({ title: 'Shown' }),
    await t.makeProduct({ title: 'Secret', draft: true }),
  ];
  const body = { title: 'Picks', productIds: picked.map(({ _id }) => _id) };
  const [{ _id }, second] = [(await add(body)).data, (await add(body)).data];
  expect([second.slug, await titlesIn('picks')]).toEqual(['picks-2', ['Shown']]);
  await t.call(t.owner, 'PUT', '/api/manage/home', { sections: [{ kind: 'collection', collectionId: _id }] });
  const home = async () => (await t.call(null, 'GET', '/api/home')).data;
  expect(await home()).toMatchObject([
    { title: 'Picks', link: '/collections/picks', products: [{ title: 'Shown' }] },
  ]);
  await t.call(t.owner, 'DELETE', `/api/manage/collections/${_id}`);
  expect([await home(), (await t.call(null, 'GET', '/api/collections/picks')).status]).toEqual([[], 404]);
});

test('a collection has a rule or products, and they exist', async () => {
  const productIds = [(await t.makeProduct())._id];
  for (const fields of [{}, { tags: ' , ' }, { productIds, brand: 'Loom' }, { productIds: ['f'.repeat(24)] }])
    expect((await add({ title: 'Odd', ...fields })).status).toBe(400);
});
