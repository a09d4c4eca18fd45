import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import fastify, { type FastifyInstance } from 'fastify';
import { acceptJsonBodies, BODY_BYTES } from './http/bodies';
import { mountRoute } from './http/mount-route';
import { notFound } from './http/refusal';
import { sendError } from './http/send-error';
import { ROUTES } from './routes';
import type { Shop } from './shop/shop';

/** The whole server, not yet listening. */
export async function createApp(shop: Shop): Promise<FastifyInstance> {
  const app = fastify({
    logger: { level: 'error', stream: process.stderr },
    bodyLimit: BODY_BYTES,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2_000 },
    frameworkErrors: sendError,
    // Requests on connections that are still open during a stop are answered as usual.
    return503OnClosing: false,
  });
  acceptJsonBodies(app);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request, reply) => sendError(notFound('API call'), request, reply));
  // HSTS belongs to the proxy that ends TLS.
  await app.register(helmet, { contentSecurityPolicy: false, strictTransportSecurity: false });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await app.register(multipart);
  for (const route of ROUTES) mountRoute(app, shop, route);
  return app;
}
