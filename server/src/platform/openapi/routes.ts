import { createHash } from 'node:crypto';
import { route, type Route } from '../routing/route';
import { docsPage } from './docs-page';
import { DOCS_STYLE } from './docs-style';
import { openApiDocument } from './document';

const STYLE_HASH = createHash('sha256').update(DOCS_STYLE).digest('base64');
const POLICY = `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

/** The routes that describe the given ones. Each text is made once, when it is first asked for. */
export function openApiRoutes(described: Route[]): Route[] {
  let json: string | undefined;
  let page: string | undefined;
  return [
    route(
      {
        method: 'GET',
        path: '/api/openapi.json',
        access: 'public',
        summary: 'The API as an OpenAPI 3.1 document',
      },
      () => Promise.resolve((json ??= JSON.stringify(openApiDocument(described)))),
    ),
    route(
      {
        method: 'GET',
        path: '/api/docs',
        access: 'public',
        summary: 'The API as a page',
      },
      ({ reply }) => {
        reply.type('text/html; charset=utf-8').header('content-security-policy', POLICY);
        return Promise.resolve((page ??= docsPage(openApiDocument(described))));
      },
    ),
  ];
}
