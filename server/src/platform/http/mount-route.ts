import { mayEnter, type Access } from '@haat/shared-contracts/api/access';
import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { limiterFor } from '../rate-limits/limiter';
import { releaserByToken, type Releaser } from '../../web/releases/deploy-tokens';
import type { Runtime } from '../runtime/runtime';
import { findCaller, type Caller } from '../../core/users/sessions';
import { Refusal } from './refusal';
import { replayOrRun } from './replay';
import { readBasedOn } from './require-unchanged';
import type { Route } from './route';
import { validate } from './validate';

async function admit(runtime: Runtime, access: Access, request: FastifyRequest): Promise<Caller> {
  const token = request.headers[TOKEN_HEADER];
  if (typeof token !== 'string' || !token) throw new Refusal(401, 'Please log in to continue');
  const caller = await findCaller(runtime.db, token);
  if (!caller) throw new Refusal(401, 'Your session has ended. Please log in again');
  if (!mayEnter(access, caller)) throw new Refusal(403, 'You are not authorized to access this.');
  return caller;
}

async function admitReleaser(runtime: Runtime, request: FastifyRequest): Promise<Releaser> {
  const [, deployToken] = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '') ?? [];
  if (deployToken) return releaserByToken(runtime.db, deployToken);
  const { _id, username } = await admit(runtime, 'super-admin', request);
  return { actor: { _id, username }, bundle: null, publishOnly: false };
}

export function mountRoute(app: FastifyInstance, runtime: Runtime, route: Route): void {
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
      if (route.access === 'releaser') callers.set(request, await admitReleaser(runtime, request));
      else if (route.access !== 'public') callers.set(request, await admit(runtime, route.access, request));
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
      const answer = await (route.creates && user ? replayOrRun(runtime.db, user._id, request, run) : run());
      if (!reply.hasHeader('content-type')) reply.type('application/json; charset=utf-8');
      return reply.send(answer);
    },
  });
}
