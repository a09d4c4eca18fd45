import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { runHaat } from '../../testing/run-haat';
import { s3Store } from './s3-store';

// These are the failures. The system tests drive a real store.

let answers: [number, string][];
let requests: number;
let server: http.Server;
let url: string;

beforeEach(async () => {
  requests = 0;
  server = http.createServer((_request, response) => {
    const [status, body] = answers[Math.min(requests++, answers.length - 1)] as [number, string];
    response.writeHead(status, { connection: 'close', location: '/elsewhere' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/bucket`;
});
afterEach(() => void server.close());

const store = () => s3Store({ url, region: 'us-east-1', accessKeyId: 'id', secretAccessKey: 'secret' });
const error = (code: string) => `<Error><Code>${code}</Code></Error>`;

test('answers null for a missing file', async () => {
  answers = [[404, error('NoSuchKey')]];
  expect(await store().read('media/a.webp')).toBeNull();
});

test.each([
  [404, 'NoSuchBucket'],
  [403, 'AccessDenied'],
  [307, 'TemporaryRedirect'],
  [500, 'InternalError'],
])('is unavailable when the store answers %d %s', async (status, code) => {
  answers = [[status, error(code)]];
  await expect(store().read('media/a.webp')).rejects.toMatchObject({
    code: 'STORE_UNAVAILABLE',
    message: expect.stringContaining(`${status} ${code}`),
  });
});

test('is unavailable when the connection drops', async () => {
  server.removeAllListeners('request').on('request', (request) => request.socket.destroy());
  await expect(store().write('a', Buffer.from('a'))).rejects.toMatchObject({ code: 'STORE_UNAVAILABLE' });
});

test('tries a busy store again', async () => {
  answers = [
    [503, error('SlowDown')],
    [200, 'content'],
  ];
  expect(String(await store().read('media/a.webp'))).toBe('content');
});

test('never asks for a key that leaves its folder', async () => {
  answers = [[200, '']];
  expect(await store().read('../other/a')).toBeNull();
  await expect(store().write('a?acl', Buffer.from(''))).rejects.toThrow('is not a name');
  await expect(store().remove('../other/a')).rejects.toThrow('is not a name');
  expect(requests).toBe(0);
});

test('stops the start, in one sentence, when the address is not a store', async () => {
  answers = [[200, '<html>Welcome</html>']];
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-s3-'));
  const env = {
    HAAT_DATA_DIR: dataDir,
    PORT: '0',
    S3_URL: url,
    S3_ACCESS_KEY_ID: 'id',
    S3_SECRET_ACCESS_KEY: 'secret',
  };
  const result = await runHaat(env, 'serve');
  fs.rmSync(dataDir, { recursive: true });
  expect(result).toMatchObject({
    code: 1,
    err: expect.stringMatching(
      /^Haat cannot use the file store \(it does not answer as an S3 store does\)[^\n]+\.$/,
    ),
  });
});
