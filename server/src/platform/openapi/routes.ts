import { route, type Route } from '../routing/route';
import { openApiDocument } from './document';
import { DOCUMENT_PATH, swaggerUiRoutes } from './swagger-ui';

/** The routes that describe the given ones. The document is made on its first request. */
export function openApiRoutes(described: Route[]): Route[] {
  let json: string | undefined;
  return [
    route(
      { method: 'GET', path: DOCUMENT_PATH, access: 'public', summary: 'The API as an OpenAPI 3.1 document' },
      () => Promise.resolve((json ??= JSON.stringify(openApiDocument(described)))),
    ),
    ...swaggerUiRoutes,
  ];
}
