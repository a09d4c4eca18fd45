import type { User } from '@haat/shared-contracts/users/user';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { browserSuite } from '../testing/browser-suite';
import { logInByForm } from '../testing/chromium';
import { PICTURE } from '@haat/cypress/sample-data';

const PNG = Buffer.from(PICTURE, 'base64');
const UPLOAD_PATH = '/v1_1/test-cloud/image/upload';
const SECURE_URL = 'https://pictures.test/test-cloud/image/upload/v1/sample.png';

interface Received {
  call: string;
  /** The headers and the body, as text. */
  everything: string;
  form?: FormData;
}

const received: Received[] = [];

/** Cloudinary's unsigned upload: it answers `secure_url`, or `{error: {message}}`. */
async function answerUpload(request: http.IncomingMessage): Promise<[number, object]> {
  const body = await buffer(request);
  const call = `${request.method} ${request.url}`;
  const headers = { 'content-type': request.headers['content-type'] ?? '' };
  const form = call === `POST ${UPLOAD_PATH}` ? await new Response(body, { headers }).formData() : undefined;
  received.push({ call, form, everything: `${request.rawHeaders.join('\n')}\n${body.toString('latin1')}` });
  if (form?.get('upload_preset') !== 'test-preset')
    return [400, { error: { message: 'Upload preset not found' } }];
  const file = Buffer.from(await (form.get('file') as File).arrayBuffer());
  if (!file.equals(PNG)) return [400, { error: { message: 'Invalid image file' } }];
  return [200, { url: SECURE_URL.replace('https:', 'http:'), secure_url: SECURE_URL }];
}

const standIn = http.createServer((request, response) => {
  void answerUpload(request).then(([status, body]) => {
    response.writeHead(status, { 'content-type': 'application/json', 'access-control-allow-origin': '*' });
    response.end(JSON.stringify(body));
  });
});

beforeAll(() => once(standIn.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void standIn.close());

const suite = browserSuite(() => ({
  env: {
    CLOUDINARY_CLOUD_NAME: 'test-cloud',
    CLOUDINARY_UPLOAD_PRESET: 'test-preset',
    CLOUDINARY_API_URL: `http://127.0.0.1:${(standIn.address() as AddressInfo).port}`,
  },
}));

let page: Page;
let token: string;

function choose(contents: Buffer): Promise<void> {
  return page
    .locator('input[type=file]')
    .setInputFiles({ name: 'picture.png', mimeType: 'image/png', buffer: contents });
}

beforeEach(async () => {
  received.length = 0;
  page = await suite.newPage();
  // The stand-in has no certificate, so the picture behind its https link is answered inside the browser.
  await page.route('https://pictures.test/**', (route) =>
    route.fulfill({ contentType: 'image/png', body: PNG }),
  );
  await logInByForm(page, suite.shop.superAdmin);
  token = await page.evaluate(() => sessionStorage.getItem('react_e_commerce_token') ?? '');
});

test("a product's picture goes to Cloudinary with the preset, and without the shop's token", async () => {
  await page.goto('/products/upload');
  await choose(PNG);
  const preview = page.getByAltText('Product preview');
  await preview.evaluate((image: HTMLImageElement) => image.decode());

  expect(await preview.getAttribute('src')).toBe(SECURE_URL);
  expect(received.map(({ call }) => call)).toEqual([`POST ${UPLOAD_PATH}`]);
  const [{ form, everything }] = received as [Required<Received>];
  expect([...form.keys()].sort()).toEqual(['file', 'upload_preset']);
  expect(token).not.toBe('');
  expect(everything).not.toContain(token);
  expect(everything).not.toMatch(/x-auth-token/i);
});

test("Cloudinary's refusal is shown with its reason, and the next picture is saved as its secure link", async () => {
  await page.goto('/users/profile');
  await choose(Buffer.from('Not a picture'));
  const notice = page.locator('.Toastify__toast', { hasText: 'Unable to upload Image' });
  expect(await notice.textContent()).toContain('Invalid image file');

  await choose(PNG);
  await page.getByText('Your profile picture has been updated').waitFor();
  const me = await suite.api.call<User>({ token }, 'GET', '/api/users/me');
  expect(me.imageUrl).toBe(SECURE_URL);
});
