import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, constants } from 'node:zlib';

/**
 * What a web server in front of a shop that compresses nothing would do, at its best: scripts and styles at
 * brotli's highest quality, made once, and pages at a quality that suits each request.
 */
export async function compressingProxy(port: number): Promise<{ url: string; stop(): void }> {
  const kept = new Map<string, Buffer>();
  const server = http.createServer((request, reply) => {
    const { url: path = '', method, headers } = request;
    async function pass(answer: http.IncomingMessage): Promise<void> {
      const type = answer.headers['content-type'] ?? '';
      const wanted = headers['accept-encoding']?.includes('br') && !answer.headers['content-encoding'];
      if (!wanted || !/text|javascript|json|svg/.test(type))
        return void answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
      const [plain, isFile] = [await buffer(answer), /javascript|css/.test(type)];
      const body =
        kept.get(path) ??
        brotliCompressSync(plain, { params: { [constants.BROTLI_PARAM_QUALITY]: isFile ? 11 : 4 } });
      if (isFile) kept.set(path, body);
      delete answer.headers['transfer-encoding'];
      reply
        .writeHead(answer.statusCode ?? 502, {
          ...answer.headers,
          'content-encoding': 'br',
          'content-length': body.length,
        })
        .end(body);
    }
    const onward = http.request(
      { host: '127.0.0.1', port, path, method, headers },
      (answer) => void pass(answer),
    );
    request.pipe(onward.on('error', () => reply.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
