import { everythingStored } from '../../testing/stored';
import { GATEWAY_SECRET, mockGateway } from '../../testing/mock-gateway';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const gateway = mockGateway(t);
const sendTest = () => t.call(t.owner, 'POST', '/api/message-gateway/test', { mobile: '9876543210' });

test('the secret is sent to the gateway, and is in no reply or audit entry, even if the gateway quotes it', async () => {
  gateway.answer = (response, { headers, url }) =>
    response.writeHead(401).end(JSON.stringify([headers.authorization, url]));
  const saved = await gateway.save({ url: `${gateway.origin}/send?key={{secret}}` });
  const tested = await sendTest();
  expect(tested).toMatchObject({
    status: 502,
    msg: 'The gateway answered HTTP 401: ["Bearer ***","/send?key=***"]',
  });
  expect(gateway.calls[0]?.headers.authorization).toBe(`Bearer ${GATEWAY_SECRET}`);
  const shown = await Promise.all(
    ['message-gateway', 'settings', 'audit'].map((path) => t.call(t.owner, 'GET', `/api/${path}`)),
  );
  expect(shown.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(JSON.stringify([saved, shown])).not.toContain('s3cr3t');
});

test('an edit keeps the secret, unless it names another server', async () => {
  expect((await gateway.save({ secret: '', url: `${gateway.origin}/v2` })).data.hasSecret).toBe(true);
  expect((await sendTest()).status).toBe(200);
  expect(gateway.calls).toMatchObject([
    { url: '/v2', headers: { authorization: `Bearer ${GATEWAY_SECRET}` } },
  ]);
  expect(await gateway.save({ secret: '', url: 'https://gateway.example/send' })).toMatchObject({
    status: 400,
    data: { field: 'secret' },
  });
});

test("a login in the URL becomes the request's basic authentication", async () => {
  await gateway.save({ headers: '', url: gateway.origin.replace('//', '//account:{{secret}}@') });
  await sendTest();
  expect(gateway.calls[0]?.headers.authorization).toBe(`Basic ${btoa(`account:${GATEWAY_SECRET}`)}`);
});

test.each([
  [{ url: 'gateway.example/send' }, 'url'],
  [{ url: 'https://{{name}}.gateway.example/' }, 'url'],
  [{ body: '{"to":{{mobile}}}' }, 'body'],
  [{ body: '{"to":"{{phone}}"}' }, 'body'],
  [{ body: '{"text":"{{text}}"}' }, 'body'],
  [{ body: '{"to":"{{mobile}}"}' }, 'body'],
  [{ format: 'get' }, 'body'],
  [{ headers: 'Bearer {{secret}}' }, 'headers'],
  [{ headers: 'X-Name: {{name}}' }, 'headers'],
  [{ headers: 'Content-Length: 1' }, 'headers'],
  [{ headers: '' }, 'secret'],
  [{ dailyMessages: 0 }, 'dailyMessages'],
  [{ messages: { code: { text: 'Hello' } } }, 'messages.code.text'],
  [{ messages: { placed: { text: '{{secret}}' } } }, 'messages.placed.text'],
  [{ messages: { placed: { body: '{{mobile}}' } } }, 'messages.placed.body'],
])('refuses %j, and changes nothing', async (fields, field) => {
  const before = await everythingStored(t);
  expect(await gateway.save(fields)).toMatchObject({ status: 400, data: { field } });
  expect(await everythingStored(t)).toEqual(before);
});

test('a redirect is not followed', async () => {
  gateway.answer = (response) => response.writeHead(307, { location: `${gateway.origin}/elsewhere` }).end();
  expect(await sendTest()).toMatchObject({ status: 502, msg: 'The gateway answered HTTP 307' });
  expect(gateway.calls).toHaveLength(1);
});

test('an answer of 200 without the success text is a failure, which the next success clears', async () => {
  const failure = async () => (await t.call(t.owner, 'GET', '/api/message-gateway')).data.failure;
  await gateway.save({ successText: 'accepted' });
  await sendTest();
  expect((await failure()).reason).toBe('The gateway answered HTTP 200, without the success text');
  gateway.answer = (response) => response.end('accepted');
  await sendTest();
  expect(await failure()).toBeNull();
});
