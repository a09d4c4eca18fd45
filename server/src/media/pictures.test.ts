import { LIMITS } from '@haat/shared-contracts/limits';
import sharp from 'sharp';
import { plainPicture, upload } from '../testing/shopping';
import { testShop, type Person } from '../testing/test-shop';

const t = testShop();
const send = (content: Buffer, field?: string) => upload(t, t.owner, content, field);
const statusOf = async (url: string) => (await t.app.inject(url)).statusCode;
const wear = (person: Person, imageUrl?: string) =>
  t.call(person, 'POST', '/api/users/profile', { imageUrl });

test('M15: a sideways phone photo comes back upright, without its location', async () => {
  const photo = await plainPicture('red', 400, 200)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '9/1 55/1 0/1' } })
    .jpeg()
    .toBuffer();
  expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.anything() });
  const served = await t.app.inject((await send(photo)).data.url);
  const { format, width, height, exif, xmp, orientation } = await sharp(served.rawPayload).metadata();
  expect({ format, width, height, exif, xmp, orientation }).toEqual({
    format: 'webp',
    width: 200,
    height: 400,
  });
  expect(served.headers).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': expect.stringContaining('immutable'),
  });
});

test.each([
  ['a file with a HEIC header', '\0\0\0\x18ftypheic\0\0\0\0mif1heic', /Save it as a JPEG/],
  ['text named .png', 'Not a picture', /must be a JPEG/],
  ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>', /must be a JPEG/],
  ['an empty file', '', /must be a JPEG/],
])('M15: %s is refused with advice', async (_kind, content, advice) => {
  expect(await send(Buffer.from(content, 'latin1'))).toEqual({
    status: 400,
    msg: expect.stringMatching(advice),
    data: { field: 'file' },
  });
});

test('the picture must be in the multipart field named file', async () => {
  const refusal = { status: 400, data: { field: 'file' } };
  expect(await send(await plainPicture().png().toBuffer(), 'photo')).toMatchObject(refusal);
  expect(await t.call(t.owner, 'POST', '/api/media', { file: 'x' })).toMatchObject(refusal);
});

test('a picture may fill the byte limit, and not pass it', async () => {
  const jpeg = await plainPicture().jpeg().toBuffer();
  expect((await send(Buffer.concat([jpeg], LIMITS.pictureBytes))).status).toBe(200);
  expect(await send(Buffer.concat([jpeg], LIMITS.pictureBytes + 1))).toMatchObject({
    status: 413,
    msg: 'The picture can be at most 20 MB',
  });
});

test('too many pixels are refused from the header alone', async () => {
  const jpeg = await plainPicture().jpeg().toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(10_000, frame + 5);
  jpeg.writeUInt16BE(LIMITS.picturePixels / 10_000 + 1, frame + 7);
  expect(await send(jpeg)).toMatchObject({ status: 413, msg: 'The picture can have at most 120 megapixels' });
});

test('a profile picture is removed when replaced or its user is deleted, unless something else shows it', async () => {
  const person = await t.makePerson();
  const urls: string[] = [];
  for (const colour of ['green', 'blue', 'black'])
    urls.push((await send(await plainPicture(colour).png().toBuffer())).data.url);
  await t.makeProduct({ imageUrl: urls[0] });
  for (const url of [...urls, ...urls.slice(-1)]) expect((await wear(person, url)).status).toBe(200);
  expect(await Promise.all(urls.map(statusOf))).toEqual([200, 404, 200]);
  expect(await wear(person, urls[1])).toMatchObject({ status: 400, data: { field: 'imageUrl' } });
  await t.call(t.owner, 'DELETE', `/api/users/${person._id}`);
  expect(await Promise.all(urls.map(statusOf))).toEqual([200, 404, 404]);
});
