/** Playwright's routing turns the browser's cache off, so the damage is done by a proxy. */

import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { browserSuite } from '../testing/browser-suite';
import { seeHeading } from '../testing/remote-pages';

const suite = browserSuite();
let damaged: RegExp | undefined;

const proxy = http.createServer((request, response) => {
  if (damaged?.test(request.url)) {
    response.writeHead(200, {
      'content-type': 'text/javascript',
      'cache-control': 'max-age=31536000, immutable',
    });
    return response.end('// Cut short');
  }
  const { method, headers, url } = request;
  const onward = http.request(suite.shop.url + url, { method, headers }, (reply) => {
    reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  });
  request.pipe(onward.on('error', () => response.destroy()));
});

beforeAll(() => once(proxy.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => proxy.close().closeAllConnections());

test.each([
  ["a remote's entry", /mfe-cart-checkout\/entry.*\.js$/],
  ["a page's chunk", /cart-cart-page.*\.js$/],
  ["the shell's entry", /shell\/entry.*\.js$/],
])('Retry replaces a damaged copy of %s in the cache', async (_file, pattern) => {
  const page = await suite.newPage({ baseURL: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` });
  damaged = pattern;
  await page.goto('/cart/list', { waitUntil: 'networkidle' });
  await seeHeading(page, 'This page did not load');
  damaged = undefined;
  await page.getByText('Retry', { exact: true }).click();
  await seeHeading(page, /cart/i);
  expect(await page.getByText('This page did not load').count()).toBe(0);
});
