import type { Product } from '@haat/shared-contracts/catalog/product';
import { ratingsEqualTheReviews } from '../../ops/check/ratings-equal-the-reviews';
import type { CheckContext } from '../../ops/check/rule';
import { deliver, line, placeOrder, plainPicture, setStatus, upload } from '../../testing/shopping';
import { ADDRESS, testShop, type Person } from '../../testing/test-shop';

const t = testShop();
const url = (product: Product) => `/api/products/${product._id}/reviews`;
const write = (as: Person, product: Product, body: object) => t.call(as, 'POST', url(product), body);
const shown = async (product: Product) => (await t.call(null, 'GET', url(product))).data;
const ratingOf = async (product: Product) =>
  (await t.call(null, 'GET', `/api/products/${product._id}`)).data.rating;
const moderate = ({ _id }: { _id: string }, body: object) =>
  t.call(t.owner, 'PUT', `/api/manage/reviews/${_id}`, body);
const faults = () => ratingsEqualTheReviews({ db: t.db } as CheckContext);

async function reviewed(product: Product, rating: number, more = {}) {
  const buyer = await t.makePerson();
  await deliver(t, buyer, product);
  return { buyer, review: (await write(buyer, product, { rating, ...more })).data };
}

afterEach(async () => expect(await faults()).toEqual([]));

test('only a buyer whose order of that product was delivered may review it', async () => {
  const [product, other, buyer] = [await t.makeProduct(), await t.makeProduct(), await t.makePerson()];
  await t.call(buyer, 'POST', '/api/addresses/new', ADDRESS);
  const order = (await placeOrder(t, buyer, [line(product)])).data;
  await setStatus(t, order, 'Dispatched');
  expect((await write(buyer, product, { rating: 5 })).status).toBe(403);
  await setStatus(t, order, 'Delivered');
  expect((await write(buyer, other, { rating: 5 })).status).toBe(403);
  expect((await write(t.owner, product, { rating: 5 })).status).toBe(403);
  expect(await ratingOf(product)).toEqual({ average: 0, count: 0 });
  expect((await write(buyer, product, { rating: 5 })).status).toBe(200);
  expect(await ratingOf(product)).toEqual({ average: 5, count: 1 });
});

test('a buyer counts once, however often and however fast they write', async () => {
  const product = await t.makeProduct();
  await reviewed(product, 4);
  await reviewed(product, 4);
  const { buyer } = await reviewed(product, 1);
  await Promise.all([1, 2, 3].map(() => write(buyer, product, { rating: 5, text: 'Better now' })));
  expect(await ratingOf(product)).toEqual({ average: 4.3, count: 3 });
  await t.call(buyer, 'DELETE', `${url(product)}/mine`);
  expect(await ratingOf(product)).toEqual({ average: 4, count: 2 });
});

test('a review shows its photos, the reply, and of its author only the first name', async () => {
  const product = await t.makeProduct();
  const { buyer, review } = await reviewed(product, 3);
  await t.db.updateTable('users').set({ username: 'Asha Rao' }).where('id', '=', buyer._id).execute();
  const photos = [(await upload(t, buyer, await plainPicture('teal').png().toBuffer())).data.url];
  await moderate(review, { reply: 'Sorry about the box.' });
  await write(buyer, product, { rating: 3, text: '<b>Dented</b>', photos });
  const [only] = await shown(product);
  expect(only).toMatchObject({
    author: 'Asha',
    text: '<b>Dented</b>',
    photos,
    reply: 'Sorry about the box.',
  });
  expect(JSON.stringify(only)).not.toMatch(new RegExp(`Rao|${buyer._id}`));
  for (const bad of [
    { rating: 0 },
    { rating: 6 },
    { rating: 4.5 },
    { photos: ['https://pictures.example/a.png'] },
  ])
    expect((await write(buyer, product, { rating: 3, ...bad })).status).toBe(400);
});

test('a hidden review leaves the list and the rating, and its author cannot bring it back', async () => {
  const product = await t.makeProduct();
  await reviewed(product, 5);
  const { buyer, review } = await reviewed(product, 1, { text: 'Abuse' });
  await moderate(review, { hidden: true });
  await t.call(buyer, 'DELETE', `${url(product)}/mine`);
  expect((await t.call(t.owner, 'GET', '/api/manage/reviews?q=abuse')).data).toEqual([]);
  await write(buyer, product, { rating: 1, text: 'Abuse again' });
  expect([(await shown(product)).length, await ratingOf(product)]).toEqual([1, { average: 5, count: 1 }]);
  await moderate(review, { hidden: false });
  expect(await ratingOf(product)).toEqual({ average: 3, count: 2 });
});

test("a deleted user's review and photo leave with them", async () => {
  const product = await t.makeProduct();
  const { buyer } = await reviewed(product, 2);
  const photo = (await upload(t, buyer, await plainPicture('navy').png().toBuffer())).data.url;
  await write(buyer, product, { rating: 2, photos: [photo] });
  expect((await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`)).status).toBe(200);
  expect([await shown(product), await ratingOf(product)]).toEqual([[], { average: 0, count: 0 }]);
  expect((await t.app.inject(photo)).statusCode).toBe(404);
});

test.each(['brand=Starry', 'q=starlit'])('ratings filter, sort and are counted, with %s', async (scope) => {
  const fields = scope.startsWith('q') ? { title: 'Starlit Lamp' } : { brand: 'Starry' };
  const [good, best, poor, none] = [
    await t.makeProduct(fields),
    await t.makeProduct(fields),
    await t.makeProduct(fields),
    await t.makeProduct(fields),
  ];
  const list = async (query: string) =>
    (await t.call(null, 'GET', `/api/products?${scope}&${query}`)).data.map(({ _id }: Product) => _id);
  const ratings = async () =>
    (await t.call(null, 'GET', `/api/products/facets?${scope}&minRating=4`)).data.ratings;
  expect([await list('sort=rating&minRating=4'), await ratings()]).toEqual([[], []]);
  await reviewed(good, 4);
  await reviewed(best, 5);
  await reviewed(poor, 2);
  expect(await list('sort=rating')).toEqual([best, good, poor, none].map(({ _id }) => _id));
  expect(await list('minRating=4&sort=price-asc')).toEqual([good._id, best._id]);
  expect((await ratings()).map(Object.values)).toEqual([
    ['5', 1],
    ['4', 2],
    ['3', 2],
    ['2', 3],
    ['1', 3],
  ]);
});

test('the check finds a rating that has no reviews behind it', async () => {
  const { _id } = await t.makeProduct();
  const setRating = (rating: number) =>
    t.db.updateTable('products').set({ rating }).where('id', '=', _id).execute();
  await setRating(50);
  expect(await faults()).toEqual([expect.stringContaining(_id)]);
  await setRating(0);
});
