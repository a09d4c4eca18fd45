import { utimes } from 'node:fs/promises';
import path from 'node:path';
import { plainPicture, upload } from '../../testing/shopping';
import { testShop, type Person } from '../../testing/test-shop';
import { reservePicture, storePicture } from './pictures';
import { sweepPictures } from './sweep-pictures';

const t = testShop();
const DAY_MS = 24 * 60 * 60_000;
let shade = 0;

afterEach(() => jest.restoreAllMocks());

const newPicture = () =>
  plainPicture(`rgb(${(shade += 12)}, 0, 0)`)
    .png()
    .toBuffer();
const uploaded = async (as: Person, picture?: Buffer): Promise<string> =>
  (await upload(t, as, picture ?? (await newPicture()))).data.url;
const statusesOf = (...urls: string[]) =>
  Promise.all(urls.map(async (url) => (await t.app.inject(url)).statusCode));
const showOnProfile = (person: Person, imageUrl: string) =>
  t.call(person, 'POST', '/api/users/profile', { imageUrl });
const deleteUser = (person: Person) => t.call(t.owner, 'DELETE', `/api/users/${person._id}`);
const passDays = (days: number) => {
  const later = Date.now() + days * DAY_MS;
  jest.spyOn(Date, 'now').mockReturnValue(later);
};

/** Twice at once, as two servers would. */
async function sweepAfter(days: number) {
  passDays(days);
  await Promise.all([sweepPictures(t.runtime), sweepPictures(t.runtime)]);
}

test('an upload that nothing uses goes after three days, with its copies and its uploader', async () => {
  const person = await t.makePerson();
  const url = await uploaded(person);
  const copy = url.replace('/media/', '/media/96/');
  await sweepAfter(2.9);
  expect(await statusesOf(url, copy)).toEqual([200, 200]);
  await sweepAfter(0.2);
  expect(await statusesOf(url, copy)).toEqual([404, 404]);
  expect(await t.db.selectFrom('picture_uploads').selectAll().execute()).toEqual([]);
});

test('a picture stays while a profile, a product, a full link or only an order uses it', async () => {
  const person = await t.makePerson();
  const urls = [];
  for (let count = 0; count < 4; count++) urls.push(await uploaded(t.owner));
  const [avatar, shown, linked, ordered] = urls;
  await showOnProfile(person, avatar);
  await t.makeProduct({ images: [shown, `https://shop.example.in${linked}`] });
  const { _id: product } = await t.makeProduct({ imageUrl: ordered });
  await t.call(person, 'POST', '/api/orders/place', { products: [{ product, count: 1 }] });
  await t.db.updateTable('products').set({ image_url: shown }).where('id', '=', product).execute();
  await sweepAfter(4);
  await sweepAfter(4);
  expect(await statusesOf(...urls)).toEqual([200, 200, 200, 200]);
});

test('the three days of a replaced picture begin after its last use', async () => {
  const url = await uploaded(t.owner);
  const { _id } = await t.makeProduct({ imageUrl: url });
  await sweepAfter(5);
  await t.db
    .updateTable('products')
    .set({ image_url: 'https://pictures.example/a.png' })
    .where('id', '=', _id)
    .execute();
  await sweepAfter(1);
  await sweepAfter(2);
  expect(await statusesOf(url)).toEqual([200]);
  await sweepAfter(1);
  expect(await statusesOf(url)).toEqual([404]);
});

test('an old picture that is uploaded again, or is about to be saved, is not swept', async () => {
  const picture = await newPicture();
  const [again, saving] = [await uploaded(t.owner, picture), await uploaded(t.owner)];
  passDays(4);
  await uploaded(t.owner, picture);
  await reservePicture(t.runtime, saving);
  await sweepAfter(0);
  expect(await statusesOf(again, saving)).toEqual([200, 200]);
});

test('an unused file from an earlier version goes too, unless it is older than the database', async () => {
  const [own, foreign] = await Promise.all(
    ['own', 'foreign'].map((text) => storePicture(t.runtime.files, Buffer.from(text))),
  );
  await utimes(path.join(t.runtime.settings.dataDir, foreign), 1, 1);
  await sweepAfter(0);
  expect(await statusesOf(own, foreign)).toEqual([200, 200]);
  await sweepAfter(3);
  expect(await statusesOf(own, foreign)).toEqual([404, 200]);
});

test("a deleted user's uploads go at once, attached or not, but not one that someone else needs", async () => {
  const [person, other] = [await t.makePerson(), await t.makePerson()];
  const picture = await newPicture();
  const urls = [
    await uploaded(person),
    await uploaded(person),
    await uploaded(person),
    await uploaded(person, picture),
  ];
  await showOnProfile(person, urls[0]);
  await t.makeProduct({ imageUrl: `https://shop.example.in${urls[2]}` });
  await uploaded(other, picture);
  await deleteUser(person);
  expect(await statusesOf(...urls)).toEqual([404, 404, 200, 200]);
  expect(
    await t.db.selectFrom('picture_uploads').selectAll().where('user_id', '=', person._id).execute(),
  ).toEqual([]);
});

test('a user is deleted while the store is down, and the next sweep removes their picture', async () => {
  const person = await t.makePerson();
  const url = await uploaded(person);
  const down = Object.assign(new Error('It is down'), { code: 'STORE_UNAVAILABLE' });
  jest.spyOn(t.runtime.files, 'remove').mockRejectedValueOnce(down);
  expect((await deleteUser(person)).status).toBe(200);
  await sweepAfter(0);
  expect(await statusesOf(url)).toEqual([404]);
});
