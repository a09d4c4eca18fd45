import { ownServers } from '../../testing/own-server';
import { mayReach, requestOutbound } from './outbound';

const startServer = ownServers();

test.each([
  ['https://shop.example.in/a', true, true],
  ['http://127.0.0.1:4000/', false, true],
  ['http://0x7f.1/', false, true],
  ['http://[::ffff:10.0.0.1]/', false, true],
  ['http://[fe80::1]/', false, false],
  ['http://0.0.0.0/', false, false],
  ['ftp://shop.example.in/', false, false],
  ['http://a b/', false, false],
])('%s is public: %s, and within the own network: %s', (url, isPublic, isOwn) => {
  expect([mayReach('public', url), mayReach('own-network', url)]).toEqual([isPublic, isOwn]);
});

test('a name is judged by the address that it has', async () => {
  const { url, received } = await startServer((response) => response.end());
  const byName = { url: url.replace('127.0.0.1', 'localhost') };
  await expect(requestOutbound('public', byName)).rejects.toThrow('not allowed');
  expect(received).toEqual([]);
  expect((await requestOutbound('own-network', byName)).status).toBe(200);
});
