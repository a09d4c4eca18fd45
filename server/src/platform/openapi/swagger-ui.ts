import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import Module from 'node:module';
import { route, type Route } from '../routing/route';

export const DOCUMENT_PATH = '/api/openapi.json';

/** Without `validatorUrl: null`, Swagger UI may send the document's address to swagger.io. */
const START = `SwaggerUIBundle({url:"${DOCUMENT_PATH}",dom_id:"#docs",deepLinking:true,docExpansion:"none",validatorUrl:null})`;

const PAGE = `<!doctype html>
<html lang="en-IN">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Haat API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/api/docs/swagger-ui.css">
<main id="docs"></main>
<script src="/api/docs/swagger-ui-bundle.js"></script>
<script>${START}</script>
</html>`;

const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash('sha256').update(START).digest('base64')}'`,
  "style-src 'self'",
  'img-src data:',
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

function fileRoute(name: string, type: string): Route {
  return route(
    { method: 'GET', path: `/api/docs/${name}`, access: 'public', summary: 'A file of Swagger UI' },
    ({ reply }) => {
      reply.type(`${type}; charset=utf-8`).header('cache-control', 'public, max-age=3600');
      // Webpack would replace a plain `require.resolve` with a module id.
      return readFile(Module.createRequire(__filename).resolve(`@fastify/swagger-ui/static/${name}`));
    },
  );
}

export const swaggerUiRoutes = [
  route({ method: 'GET', path: '/api/docs', access: 'public', summary: 'The API as a page' }, ({ reply }) => {
    reply.type('text/html; charset=utf-8').header('content-security-policy', POLICY);
    return Promise.resolve(PAGE);
  }),
  fileRoute('swagger-ui.css', 'text/css'),
  fileRoute('swagger-ui-bundle.js', 'text/javascript'),
];
