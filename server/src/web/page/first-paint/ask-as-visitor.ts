import type { ApiAnswer } from '@haat/shared-contracts/page/first-paint';
import type { FastifyInstance } from 'fastify';
import { OWN_ADDRESS } from '../../../platform/monitoring/logs';

const MAX_BYTES = 1024 * 1024;

/** A GET of the shop's own API with no token and no cookie, so a renderer learns nothing that a visitor could not. */
export async function askAsVisitor(app: FastifyInstance, url: string): Promise<ApiAnswer> {
  if (!url.startsWith('/api/') || !new URL(url, 'http://shop').pathname.startsWith('/api/')) {
    throw new Error('It asked for something outside the API');
  }
  const reply = await app.inject({ url, remoteAddress: OWN_ADDRESS, payloadAsStream: true });
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of reply.stream() as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((bytes += chunk.length) > MAX_BYTES) {
      reply.raw.res.destroy();
      throw new Error('It asked for an answer of over 1 MB');
    }
  }
  return { status: reply.statusCode, body: Buffer.concat(chunks).toString() };
}
