import { ownPictureHash, PICTURE_WIDTHS, sketchOf } from '@haat/shared-contracts/media/pictures';
import sharp from 'sharp';
import { plainPicture, upload } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { makeNextCopies, makeWaitingCopies } from './copies-ahead';
import { matchesContent } from './picture-names';

const t = testShop();
const stored = async (picture: sharp.Sharp, as = t.owner) =>
  (await upload(t, as, await picture.png().toBuffer())).data.url;

async function widthsMade(url: string) {
  const keys = PICTURE_WIDTHS.map((width) => `media/${width}/${ownPictureHash(url)}.avif`);
  const copies = await Promise.all(keys.map((key) => t.runtime.files.read(key)));
  return PICTURE_WIDTHS.filter((_width, at) => copies[at]);
}

test("every new picture gets its cards' copies first, and the other widths afterwards", async () => {
  const urls = [await stored(plainPicture('red')), await stored(plainPicture('blue'))];
  await makeNextCopies(t.runtime);
  await makeNextCopies(t.runtime);
  for (const url of urls) expect(await widthsMade(url)).toEqual([320, 480]);
  while (await makeNextCopies(t.runtime));
  for (const url of urls) expect(await widthsMade(url)).toEqual(PICTURE_WIDTHS);
});

test('while pictures are in use, a run makes the cards or one later round, and once it is quiet all the rest', async () => {
  const now = Date.now();
  const clock = jest.spyOn(Date, 'now').mockReturnValue(now);
  const run = () => makeWaitingCopies(t.runtime, new AbortController().signal);
  const url = await stored(plainPicture('yellow'));
  await run();
  expect(await widthsMade(url)).toEqual([320, 480]);

  clock.mockReturnValue(now + 10_000);
  await t.app.inject(url);
  await run();
  expect(await widthsMade(url)).toEqual([96, 192, 320, 480, 640]);

  clock.mockReturnValue(now + 20_000);
  await run();
  expect(await widthsMade(url)).toEqual(PICTURE_WIDTHS);
  clock.mockRestore();
});

test("a shopper's upload costs no copies", async () => {
  await stored(plainPicture('green'), await t.makePerson());
  expect(await makeNextCopies(t.runtime)).toBe(false);
});

test("a picture's URL gives its shape and colours, and still proves its content", async () => {
  const middle = await plainPicture('red', 360, 180).png().toBuffer();
  const url = await stored(
    plainPicture('blue', 600, 300)
      .composite([{ input: middle }])
      .removeAlpha(),
  );
  expect(sketchOf(url)).toEqual({ width: 170, edge: '#00f', middle: '#f00' });
  const content = (await t.app.inject(url)).rawPayload;
  expect(matchesContent(ownPictureHash(url) ?? '', content)).toBe(true);
  expect(matchesContent(ownPictureHash(url) ?? '', content.subarray(1))).toBe(false);
});

test('a picture with transparent parts has no sketch to show through it', async () => {
  expect(sketchOf(await stored(plainPicture('red').ensureAlpha(0.5)))).toBeUndefined();
});
