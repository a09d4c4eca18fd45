import { API_VERSION, ORDER_KEY_HEADER, TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import type { Route } from '../routing/route';
import type { Components, JsonSchema } from './json-schema';
import { operationOf, type Operation } from './operations';

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  paths: Record<string, Record<string, Operation>>;
  components: {
    schemas: Components;
    responses: Record<string, { description: string; content: unknown }>;
    securitySchemes: Record<string, { description: string } & Record<string, string>>;
  };
}

const REFUSALS = {
  400: 'The request is invalid, and data.field names the field.',
  401: 'The token is missing, unknown or expired.',
  403: 'The caller may not do this.',
  404: "There is no such thing, or it is another person's.",
  413: 'The body or the picture is past its limit.',
  429: 'The rate limit is reached. Retry-After gives the wait in seconds.',
  default: '409 for a conflict with what is stored, 503 while the shop cannot serve.',
};

const REFUSAL: JsonSchema = {
  type: 'object',
  properties: {
    msg: { type: 'string', description: 'Written for a shopper to read.' },
    data: { type: ['object', 'null'], description: "The wrong field, or a conflict's current figures." },
  },
  required: ['msg', 'data'],
};

const SECURITY_SCHEMES = {
  session: {
    type: 'apiKey',
    in: 'header',
    name: TOKEN_HEADER,
    description: `Send the token from POST /api/users/login in the ${TOKEN_HEADER} header.`,
  },
  orderKey: {
    type: 'apiKey',
    in: 'header',
    name: ORDER_KEY_HEADER,
    description: `Send the key from POST /api/guest-orders in the ${ORDER_KEY_HEADER} header. It serves that order alone.`,
  },
  apiKey: {
    type: 'http',
    scheme: 'bearer',
    description:
      'Send an API key as Authorization: Bearer KEY. It serves the calls that name one of its scopes.',
  },
  deployToken: {
    type: 'http',
    scheme: 'bearer',
    description:
      "Send a bundle's deploy token as Authorization: Bearer TOKEN. It serves only the release calls.",
  },
};

/** Describes the routes under /api from their declarations, so it cannot drift from what the server checks. */
export function openApiDocument(routes: Route[]): OpenApiDocument {
  const schemas: Components = {};
  const paths: OpenApiDocument['paths'] = {};
  for (const route of routes.filter(({ path }) => path.startsWith('/api/'))) {
    const item = (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    item[route.method.toLowerCase()] = operationOf(route, schemas);
  }
  const content = { 'application/json': { schema: { $ref: '#/components/schemas/Refusal' } } };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Haat API',
      version: API_VERSION,
      description:
        'Every reply is JSON with msg and data. Amounts are rupees. A trailing slash makes no difference, unknown fields are ignored, and a refused call changes nothing.',
    },
    paths,
    components: {
      schemas: { ...schemas, Refusal: REFUSAL },
      responses: Object.fromEntries(
        Object.entries(REFUSALS).map(([status, description]) => [status, { description, content }]),
      ),
      securitySchemes: SECURITY_SCHEMES,
    },
  };
}
