/** Serves `/api/apps/NAME/`. It is not a declared call, since its paths, bodies and replies are each team's own. */

import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import { SERVICES_PATH } from '@haat/shared-contracts/integrations/names';
import { BUNDLE_NAME } from '@haat/shared-contracts/releases/inputs';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { notFound, Refusal, RetryLater } from '../../platform/errors/refusal';
import { publicOrigin } from '../../platform/http/public-origin';
import { OWN_ADDRESS } from '../../platform/monitoring/logs';
import { limiterFor } from '../../platform/rate-limits/limiter';
import type { Runtime } from '../../platform/runtime/runtime';
import { requireCaller } from '../users/sessions';
import { forwardToService } from './forward-to-service';

/** For each service, so that a slow one cannot take all of the shop's sockets and memory. */
const MAX_IN_FLIGHT = 50;

export function mountServiceProxy(scope: FastifyInstance, runtime: Runtime): void {
  const { db, settings } = runtime;
  const inFlight = new Map<string, number>();
  const withinLimit = limiterFor(runtime, {
    method: 'GET',
    path: SERVICES_PATH,
    rateLimit: { what: 'requests', minutes: 1, counts: 'both', perNetwork: 1_200, perProcess: true },
  });

  async function proxy(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    if (request.socket.remoteAddress === OWN_ADDRESS)
      throw new Refusal(403, 'A first paint cannot call a service');
    const { name } = request.params as { name: string };
    const service =
      BUNDLE_NAME.test(name) &&
      (await db.selectFrom('services').selectAll().where('name', '=', name).executeTakeFirst());
    if (!service) throw notFound('service');
    const token = request.headers[TOKEN_HEADER];
    const caller = token ? await requireCaller(db, String(token)) : null;

    const busy = inFlight.get(name) ?? 0;
    if (busy >= MAX_IN_FLIGHT)
      throw new RetryLater(503, 'This part of the shop is busy. Please try again', 5);
    inFlight.set(name, busy + 1);
    const call = {
      service,
      caller,
      request,
      issuer: publicOrigin(request.server, settings),
      timeoutMs: settings.serviceMs,
    };
    const { status, type, body } = await withinLimit({ request, user: caller, body: null }, () =>
      forwardToService(call),
    ).finally(() => inFlight.set(name, (inFlight.get(name) ?? 1) - 1));
    return reply
      .code(status)
      .type(/^text|json$/.test(type) ? `${type}; charset=utf-8` : type)
      .headers({ 'cache-control': 'no-store', 'content-security-policy': "default-src 'none'; sandbox" })
      .send(body);
  }

  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  for (const url of [`${SERVICES_PATH}:name`, `${SERVICES_PATH}:name/*`])
    scope.route({ method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'], url, handler: proxy });
}
