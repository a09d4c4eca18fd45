import sharp from 'sharp';
import { drawPicture } from './draw-picture';

/** Blue on the left and yellow on the right, in a corner of the box. */
const TWO_TONE = '<path fill="#0080ff" d="M0 0h8v16H0z"/><path fill="#ffd000" d="M8 0h8v16H8z"/>';

async function expectColour(webp: Buffer, left: number, top: number, colour: number[]) {
  const pixel = await sharp(webp).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  // WebP is lossy, so each channel may be off by less than 5.
  expect([...pixel]).toEqual(colour.map((channel) => expect.closeTo(channel, -1)));
}

test('centres a drawing on a pale ground of 720 by 800', async () => {
  const webp = await drawPicture('flag', TWO_TONE);
  expect(await sharp(webp).metadata()).toMatchObject({ format: 'webp', width: 720, height: 800 });
  await expectColour(webp, 250, 290, [0, 128, 255]);
  await expectColour(webp, 470, 510, [255, 208, 0]);
  await expectColour(webp, 10, 10, [228, 249, 228]);
});

test('dyes the cloth of a saree and leaves its gold border', async () => {
  const webp = await drawPicture('sari', TWO_TONE, 'a3203f');
  await expectColour(webp, 300, 400, [0xa3, 0x20, 0x3f]);
  await expectColour(webp, 420, 400, [255, 208, 0]);
});
