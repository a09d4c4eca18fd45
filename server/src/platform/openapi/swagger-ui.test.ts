import { createHash } from 'node:crypto';
import { testShop } from '../../testing/test-shop';

const t = testShop();

test('the docs page loads its files from the shop, and its policy allows its script and no other host', async () => {
  const { body, headers } = await t.app.inject('/api/docs');
  const script = /<script>(.*)<\/script>/.exec(body)?.[1] ?? '';
  expect(headers['content-security-policy']).toContain(createHash('sha256').update(script).digest('base64'));
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'/);
  expect(headers['content-security-policy']).not.toMatch(/http|\*|unsafe/);

  const urls = [...body.matchAll(/"(\/api\/[^"]+)"/g)].map(([, url = '']) => url);
  const replies = await Promise.all(urls.map((url) => t.app.inject(url)));
  expect(replies.map((reply) => [reply.statusCode, reply.headers['content-type']])).toEqual([
    [200, 'text/css; charset=utf-8'],
    [200, 'text/javascript; charset=utf-8'],
    [200, 'application/json; charset=utf-8'],
  ]);
});
