import type { ApiCall } from '@haat/shared-contracts/api/call';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Db } from '../database/tables';
import type { Caller, Releaser } from '../http/callers';
import { readBasedOn } from '../http/require-unchanged';
import { limiterFor } from '../rate-limits/limiter';
import type { Runtime } from '../runtime/runtime';
import { replayOrRun } from './replay';
import type { Route } from './route';
import { validate } from './validate';

/** Finds out who is calling, and refuses one who may not. */
export type Authenticate = (db: Db, call: ApiCall, request: FastifyRequest) => Promise<Caller | Releaser>;

export function mountRoute(
  app: FastifyInstance,
  runtime: Runtime,
  route: Route,
  authenticate: Authenticate,
): void {
  const callers = new WeakMap<FastifyRequest, Caller | Releaser>();
  const withinLimit = limiterFor(runtime, route);
  app.route({
    method: route.method,
    url: route.path,
    bodyLimit: route.bodyLimit,
    ...(route.precompressed && { compress: false }),
    // This runs before the body is read.
    async onRequest(request, reply) {
      reply.header('cache-control', 'no-store');
      if (route.access !== 'public') callers.set(request, await authenticate(runtime.db, route, request));
    },
    async handler(request, reply) {
      const caller = callers.get(request) ?? null;
      const bodySchema = (await route.bodyInForce?.(runtime)) ?? route.body;
      const call = {
        runtime,
        caller,
        params: route.params && validate(route.params, request.params),
        query: route.query && validate(route.query, request.query),
        body: bodySchema && validate(bodySchema, request.body),
        basedOn: readBasedOn(request.body),
        request,
        reply,
      };
      const user = caller && '_id' in caller ? caller : null;
      const run = (): Promise<unknown> =>
        withinLimit({ request, user, body: call.body }, () => route.handle(call));
      const result = await (route.creates && user ? replayOrRun(runtime.db, user._id, request, run) : run());
      if (!reply.hasHeader('content-type')) reply.type('application/json; charset=utf-8');
      return reply.send(result);
    },
  });
}
