import { ownPictureHash } from '@haat/shared-contracts/media/pictures';
import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { plainPicture, upload } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const stored = async (picture: sharp.Sharp, as = t.owner) =>
  (await upload(t, as, await picture.png().toBuffer())).data.url;

function deferred() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => (resolve = done));
  return { promise, resolve };
}

test.each([
  ['avif', 'heif'],
  ['webp', 'webp'],
  ['jpeg', 'jpeg'],
])('a picture is served as %s at a listed width, and never enlarged', async (extension, format) => {
  const hash = ownPictureHash(await stored(plainPicture('red', 400, 200)));
  const [small, large] = await Promise.all(
    [192, 640].map((width) => t.app.inject(`/media/${width}/${hash}.${extension}`)),
  );
  expect(small.headers).toMatchObject({
    'content-type': `image/${extension}`,
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(await sharp(small.rawPayload).metadata()).toMatchObject({ format, width: 192, height: 96 });
  expect(await sharp(large.rawPayload).metadata()).toMatchObject({ width: 400 });
});

test('no other width, format or picture exists', async () => {
  const hash = ownPictureHash(await stored(plainPicture()));
  for (const path of [
    `193/${hash}.webp`,
    `0192/${hash}.webp`,
    `192/${hash}.png`,
    `192/${'0'.repeat(32)}.webp`,
  ])
    expect((await t.app.inject(`/media/${path}`)).statusCode).toBe(404);
});

test('a JPEG stays under 300 KB, even of noise', async () => {
  const noise = sharp(randomBytes(960 * 1060 * 3), { raw: { width: 960, height: 1060, channels: 3 } });
  const { rawPayload } = await t.app.inject(`/media/960/${ownPictureHash(await stored(noise))}.jpeg`);
  expect(await sharp(rawPayload).metadata()).toMatchObject({ format: 'jpeg', width: 960 });
  expect(rawPayload.length).toBeLessThan(300_000);
});

test("one picture's sizes do not hold up another's", async () => {
  const [slow, other] = [await stored(plainPicture('pink')), await stored(plainPicture('gold'))];
  const write = t.runtime.files.write;
  const { promise: held, resolve: release } = deferred();
  const { promise: begun, resolve: begin } = deferred();
  const spy = jest.spyOn(t.runtime.files, 'write').mockImplementation(async (key, content) => {
    if (key.includes(String(ownPictureHash(slow)))) {
      begin();
      await held;
    }
    return write(key, content);
  });
  const get = async (url: string, width: number) =>
    (await t.app.inject(url.replace('/media/', `/media/${width}/`))).statusCode;
  const sizes = Promise.all([96, 192, 320, 480].map((width) => get(slow, width)));
  await begun;
  expect(await get(other, 96)).toBe(200);
  release();
  expect(await sizes).toEqual([200, 200, 200, 200]);
  spy.mockRestore();
});

test("a deleted user's picture leaves no copy, unless a product shows it", async () => {
  const statuses = [];
  for (const colour of ['green', 'blue']) {
    const person = await t.makePerson();
    const imageUrl = await stored(plainPicture(colour), person);
    const copy = `/media/96/${ownPictureHash(imageUrl)}.webp`;
    if (colour === 'blue') await t.makeProduct({ images: ['https://pictures.example/kettle.png', imageUrl] });
    await t.call(person, 'POST', '/api/users/profile', { imageUrl });
    await t.app.inject(copy);
    await t.call(t.owner, 'DELETE', `/api/users/${person._id}`);
    statuses.push((await t.app.inject(copy)).statusCode);
  }
  expect(statuses).toEqual([404, 200]);
});
