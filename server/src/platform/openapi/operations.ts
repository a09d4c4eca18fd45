import { object, type AnyObjectSchema } from 'yup';
import type { Route } from '../routing/route';
import { toJsonSchema, type Components, type JsonSchema } from './json-schema';
import type { CallAccess } from '@haat/shared-contracts/api/call';

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required: boolean;
  schema: JsonSchema;
}

type Content = Record<string, { schema: JsonSchema }>;

export interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  /** Who may make the call. */
  description: string;
  security: Record<string, string[]>[];
  parameters: Parameter[];
  requestBody?: { required: boolean; content: Content };
  responses: { 200: { description: string; content: Content } } & Record<string, unknown>;
}

const CALLERS: Record<CallAccess, Pick<Operation, 'description' | 'security'>> = {
  public: { description: 'Anyone', security: [] },
  user: { description: 'Logged in', security: [{ session: [] }] },
  admin: { description: 'Admin', security: [{ session: [] }] },
  'super-admin': { description: 'Super admin', security: [{ session: [] }] },
  releaser: { description: 'Deploy token or super admin', security: [{ deployToken: [] }, { session: [] }] },
};

const PAGING: Components = {
  total: { type: ['integer', 'null'], description: 'With the first page only.' },
  nextCursor: { type: ['string', 'null'], description: 'Null on the last page.' },
};

const UPLOAD: JsonSchema = {
  type: 'object',
  properties: { file: { type: 'string', contentMediaType: 'application/octet-stream' } },
  required: ['file'],
};

function parametersOf(place: Parameter['in'], part: AnyObjectSchema | undefined): Parameter[] {
  const { properties = {}, required = [] } = part ? toJsonSchema(part, {}) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function requestBodyOf({ body, multipart }: Route, components: Components): Operation['requestBody'] {
  if (multipart) return { required: true, content: { 'multipart/form-data': { schema: UPLOAD } } };
  if (!body) return undefined;
  const schema = toJsonSchema(body, components);
  return { required: Boolean(schema.required?.length), content: { 'application/json': { schema } } };
}

function envelopeOf({ reply, besideData = object(), query }: Route, components: Components): JsonSchema {
  const others = toJsonSchema(besideData, components);
  const properties: Components = {
    msg: { type: 'string' },
    data: reply ? toJsonSchema(reply, components) : {},
    ...(query && 'cursor' in query.fields && PAGING),
  };
  return {
    type: 'object',
    properties: { ...properties, ...others.properties },
    required: [...Object.keys(properties), ...(others.required ?? [])],
  };
}

/** The refusals that follow from the declaration. Any other, such as a conflict, is the operation's `default`. */
function refusalsOf({ access, params, query, body, multipart }: Route): string[] {
  const applies = {
    400: params ?? query ?? body ?? multipart,
    401: access !== 'public',
    403: access !== 'public' && access !== 'user',
    404: params,
    413: body ?? multipart,
    default: true,
  };
  return Object.entries(applies).flatMap(([status, holds]) => (holds ? [status] : []));
}

export function operationOf(route: Route, components: Components): Operation {
  const words = route.path.replace('/api/', '').replaceAll(':', 'by/').split(/\W+/);
  return {
    operationId:
      route.method.toLowerCase() +
      words.map((word) => word.replace(/^./, (first) => first.toUpperCase())).join(''),
    tags: words.slice(0, 1),
    summary: route.summary,
    ...CALLERS[route.access],
    parameters: [
      ...parametersOf('path', route.params),
      ...parametersOf('query', route.query),
      ...parametersOf('header', route.headers),
    ],
    requestBody: requestBodyOf(route, components),
    responses: {
      200: {
        description: 'Done',
        content: route.sends
          ? { [route.sends]: { schema: { type: 'string', contentMediaType: route.sends } } }
          : { 'application/json': { schema: envelopeOf(route, components) } },
      },
      ...Object.fromEntries(
        refusalsOf(route).map((status) => [status, { $ref: `#/components/responses/${status}` }]),
      ),
    },
  };
}
