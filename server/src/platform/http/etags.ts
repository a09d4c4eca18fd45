import etag from '@fastify/etag';
import type { ApiCall } from '@haat/shared-contracts/api/call';
import type { FastifyInstance } from 'fastify';

/** These replies are the same for every caller. */
export function readsCatalogue({ method, path }: ApiCall): boolean {
  return method === 'GET' && /^\/api\/(products|categories)(\/|$)/.test(path);
}

/** A cache may keep the replies of this scope's routes, but must revalidate them, so it never shows a stale price. */
export async function tagReplies(scope: FastifyInstance): Promise<void> {
  // Weak, because the bytes differ by compression.
  await scope.register(etag, { weak: true });
  scope.addHook('onSend', (_request, reply, _payload, done) => {
    if (reply.statusCode >= 400) reply.removeHeader('etag');
    if (reply.hasHeader('etag')) reply.header('cache-control', 'no-cache');
    done();
  });
}
