import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';

/** The same for everyone, whoever asks. */
const CATALOGUE = /^\/api\/(products|categories)(\/|$)/;

/** A cache may keep a catalogue reply, but must ask before each use, so it never shows a stale price. */
export function tagCatalogueReplies(app: FastifyInstance): void {
  app.addHook('onSend', (request, reply, payload, done) => {
    const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
    if (request.method !== 'GET' || reply.statusCode !== 200 || !isWhole) return done();
    if (!CATALOGUE.test(request.routeOptions.url ?? '')) return done();
    // Weak, because the bytes differ by compression.
    const tag = `"${createHash('sha1').update(payload).digest('base64url')}"`;
    reply.headers({ etag: `W/${tag}`, 'cache-control': 'no-cache' });
    if (!request.headers['if-none-match']?.includes(tag)) return done();
    reply.code(304);
    done(null, null);
  });
}
