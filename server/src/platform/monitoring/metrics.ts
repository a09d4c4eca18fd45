import fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client';
import { outageOf } from '../errors/outage';
import { OWN_ADDRESS, routeOf } from './logs';

/** Measures the shop, and returns a second server for the figures, so that the shop's own port never has them. */
export function createMetricsApp(shopApp: FastifyInstance): FastifyInstance {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: 'haat_request_duration_seconds',
    help: 'Time from a request to the end of its reply.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers: [registry],
  });
  const outages = new Counter({
    name: 'haat_outage_errors_total',
    help: 'Requests that failed for want of the database, the disk or the file store.',
    labelNames: ['outage'],
    registers: [registry],
  });

  shopApp.addHook('onResponse', (request, reply, done) => {
    const labels = { method: request.method, route: routeOf(request), status: reply.statusCode };
    if (request.socket.remoteAddress !== OWN_ADDRESS) durations.observe(labels, reply.elapsedTime / 1000);
    done();
  });
  shopApp.addHook('onError', (_request, _reply, error, done) => {
    const outage = outageOf(error);
    if (outage) outages.inc({ outage });
    done();
  });

  return fastify({ forceCloseConnections: true }).get('/metrics', (_request, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
}
