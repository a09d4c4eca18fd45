import './wire-layers';
import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import fastify, { type FastifyInstance } from 'fastify';
import { mountServiceProxy } from '../core/integrations/service-proxy';
import { notFound } from '../platform/errors/refusal';
import { acceptJsonBodies, BODY_BYTES } from '../platform/http/bodies';
import { readsCatalogue, tagReplies } from '../platform/http/etags';
import { sendError } from '../platform/http/send-error';
import {
  logReply,
  logOptions,
  logRequests,
  REQUEST_ID_HEADER,
  type WriteLog,
} from '../platform/monitoring/logs';
import { proxyTrust } from '../platform/rate-limits/proxies';
import { mountRoute } from '../platform/routing/mount-route';
import type { Runtime } from '../platform/runtime/runtime';
import { createPageRenderer } from '../web/page/first-paint/page-renderer';
import { authenticate } from './authenticate';
import { ROUTES } from './routes';

const TIMEOUTS_MS = {
  headers: 20_000,
  /** Enough for the largest picture over a slow mobile link. */
  request: 300_000,
  /** With nothing sent either way. */
  silence: 120_000,
};

const toStandardError: WriteLog = (line) => process.stderr.write(`${line}\n`);

/** The whole server, not yet listening. */
export async function createApp(runtime: Runtime, writeLog = toStandardError): Promise<FastifyInstance> {
  const { settings } = runtime;
  const app = fastify({
    ...logOptions(settings, writeLog),
    trustProxy: proxyTrust(settings.trustedProxies),
    http: { headersTimeout: TIMEOUTS_MS.headers, connectionsCheckingInterval: 2_000 },
    requestTimeout: TIMEOUTS_MS.request,
    connectionTimeout: TIMEOUTS_MS.silence,
    bodyLimit: BODY_BYTES,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2_000 },
    // No hook runs for a URL that the router cannot read.
    frameworkErrors(error, request, reply) {
      reply.headers({ [REQUEST_ID_HEADER]: request.id, 'x-content-type-options': 'nosniff' });
      sendError(error, request, reply);
      logReply(request, reply);
    },
    // Requests on connections that are still open during a stop are answered as usual.
    return503OnClosing: false,
  });
  logRequests(app, settings);
  acceptJsonBodies(app);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request, reply) => sendError(notFound('API call'), request, reply));
  await app.register(helmet, {
    // A page replaces this with its own policy.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    xFrameOptions: { action: 'deny' },
    // The merchant's other sub-domains are not Haat's to bind.
    strictTransportSecurity: settings.publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
  });
  app.decorate('pageRenderer', createPageRenderer(app, runtime));
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await app.register(multipart);
  await app.register(async (catalogue) => {
    await tagReplies(catalogue);
    for (const route of ROUTES.filter(readsCatalogue)) mountRoute(catalogue, runtime, route, authenticate);
  });
  await app.register((services, _options, done) => {
    mountServiceProxy(services, runtime);
    done();
  });
  for (const route of ROUTES) if (!readsCatalogue(route)) mountRoute(app, runtime, route, authenticate);
  return app;
}
