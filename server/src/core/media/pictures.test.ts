import { LIMITS } from '@haat/shared-contracts/limits';
import { Readable } from 'node:stream';
import sharp from 'sharp';
import { multipart, plainPicture, upload } from '../../testing/shopping';
import { testShop, type Person } from '../../testing/test-shop';

const t = testShop();
const send = (content: Buffer, field?: string) => upload(t, t.owner, content, field);
const statusOf = async (url: string) => (await t.app.inject(url)).statusCode;
const wear = (person: Person, imageUrl?: string) =>
  t.call(person, 'POST', '/api/users/profile', { imageUrl });

test('a sideways phone photo comes back upright, without its location', async () => {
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
])('%s is refused with advice', async (_kind, content, advice) => {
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

test('an upload whose extra bytes arrive on their own is refused, not cut', async () => {
  const jpeg = await plainPicture().jpeg().toBuffer();
  const { type, payload } = multipart(Buffer.concat([jpeg], LIMITS.pictureBytes + 3));
  const limitAt = payload.indexOf(jpeg) + LIMITS.pictureBytes;
  async function* inTwoParts() {
    yield payload.subarray(0, limitAt);
    await new Promise(setImmediate);
    yield payload.subarray(limitAt);
  }
  const headers = { 'x-auth-token': t.owner.token, 'content-type': type };
  const reply = await t.app.inject({
    method: 'POST',
    url: '/api/media',
    headers,
    payload: Readable.from(inTwoParts()),
  });
  expect(reply.statusCode).toBe(413);
});

test('an upload that ends in the middle of its file is refused', async () => {
  const { type, payload } = multipart(await plainPicture().jpeg().toBuffer());
  const headers = { 'x-auth-token': t.owner.token, 'content-type': type };
  const reply = await t.app.inject({
    method: 'POST',
    url: '/api/media',
    headers,
    payload: payload.subarray(0, -30),
  });
  expect(reply.statusCode).toBe(400);
});

test.each(['4:4:4', '4:2:0'])(
  'a progressive %s JPEG that would take too much memory is refused from its header, with advice',
  async (chromaSubsampling) => {
    const jpeg = await plainPicture().jpeg({ progressive: true, chromaSubsampling }).toBuffer();
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc2]));
    jpeg.writeUInt16BE(10_000, frame + 5);
    jpeg.writeUInt16BE(12_000, frame + 7);
    expect(await send(jpeg)).toMatchObject({
      status: 413,
      msg: expect.stringMatching(/12000 × 10000 .* not progressive/),
    });
  },
);

test.each([
  ['a 108-megapixel photograph', 12_000, 9_000, false],
  ['a progressive 12-megapixel one', 4_000, 3_000, true],
])('%s is accepted', async (_kind, width, height, progressive) => {
  const photo = plainPicture('teal', width, height).jpeg({ progressive, optimiseCoding: false });
  const served = await t.app.inject((await send(await photo.toBuffer())).data.url);
  expect(await sharp(served.rawPayload).metadata()).toMatchObject({ width: 2_000, height: 1_500 });
});

test("a shopper's upload and an admin's avatar are stored small", async () => {
  const { type, payload } = multipart(await plainPicture('navy', 1_200, 900).jpeg().toBuffer());
  async function storedWidth({ token }: Person, url: string) {
    const headers = { 'x-auth-token': token, 'content-type': type };
    const { data } = (await t.app.inject({ method: 'POST', url, headers, payload })).json();
    return (await sharp((await t.app.inject(data.url)).rawPayload).metadata()).width;
  }
  expect(await storedWidth(await t.makePerson(), '/api/media')).toBe(400);
  expect(await storedWidth(t.owner, '/api/media?use=avatar')).toBe(400);
  expect(await storedWidth(t.owner, '/api/media')).toBe(1_200);
});

test('a profile picture is removed when replaced or its user is deleted, unless something else shows it', async () => {
  const person = await t.makePerson();
  const urls: string[] = [];
  for (const colour of ['green', 'blue', 'black'])
    urls.push((await upload(t, person, await plainPicture(colour).png().toBuffer())).data.url);
  await t.makeProduct({ imageUrl: urls[0] });
  for (const url of [...urls, ...urls.slice(-1)]) expect((await wear(person, url)).status).toBe(200);
  expect(await Promise.all(urls.map(statusOf))).toEqual([200, 404, 200]);
  expect(await wear(person, urls[1])).toMatchObject({ status: 400, data: { field: 'imageUrl' } });
  await t.call(t.owner, 'DELETE', `/api/users/${person._id}`);
  expect(await Promise.all(urls.map(statusOf))).toEqual([200, 404, 404]);
});
