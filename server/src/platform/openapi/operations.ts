import type { CallAccess } from '@haat/shared-contracts/api/call';
import { IDEMPOTENCY_HEADER } from '@haat/shared-contracts/api/protocol';
import type { RateLimit } from '@haat/shared-contracts/api/rate-limit';
import { object, type AnyObjectSchema } from 'yup';
import type { Route } from '../routing/route';
import { toJsonSchema, type Components, type JsonSchema } from './json-schema';

interface Parameter {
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
  /** Who may make the call, and how often. */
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

const IDEMPOTENCY_KEY: Parameter = {
  name: IDEMPOTENCY_HEADER,
  in: 'header',
  required: false,
  schema: {
    type: 'string',
    minLength: 1,
    maxLength: 255,
    description: 'For a day, a repeat with the same key and body gets the first reply.',
  },
};

const BASED_ON: JsonSchema = {
  type: 'object',
  description:
    'The values that you read. An edit or a deletion is refused with 409 if any of them has changed.',
};

const COUNTED = { refusals: 'refused calls', successes: 'successful calls', both: 'calls' };

function describeRateLimit(limit: RateLimit): string {
  const ceilings = Object.entries({
    'per account': limit.perAccount,
    'per e-mail address from one network': limit.perEmailAndNetwork,
    'per network': limit.perNetwork,
    'for an admin instead': limit.perAdmin,
  }).flatMap(([scope, max]) => (max ? `${max} ${scope}` : []));
  return `Limit on ${COUNTED[limit.counts]} in ${limit.minutes} min: ${ceilings.join(', ')}.`;
}

function parametersOf(place: Parameter['in'], part: AnyObjectSchema | undefined): Parameter[] {
  const { properties = {}, required = [] } = part ? toJsonSchema(part, {}) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

/** The same calls for which `callApi` asks for a `basedOn`. */
function isEdit({ method, access, creates }: Route): boolean {
  return method !== 'GET' && access !== 'public' && access !== 'releaser' && !creates;
}

function requestBodyOf(route: Route, components: Components): Operation['requestBody'] {
  const { body, multipart } = route;
  if (multipart) return { required: true, content: { 'multipart/form-data': { schema: UPLOAD } } };
  if (!body && !isEdit(route)) return undefined;
  const schema = toJsonSchema(body ?? object(), components);
  if (isEdit(route)) schema.properties = { ...schema.properties, basedOn: BASED_ON };
  return { required: Boolean(schema.required?.length), content: { 'application/json': { schema } } };
}

function envelopeOf({ reply, besideData = object(), query }: Route, components: Components): JsonSchema {
  const others = toJsonSchema(besideData, components);
  const properties: Components = {
    msg: { type: 'string' },
    data: reply ? toJsonSchema(reply, components) : { type: 'null' },
    ...(query && 'cursor' in query.fields && PAGING),
  };
  return {
    type: 'object',
    properties: { ...properties, ...others.properties },
    required: [...Object.keys(properties), ...(others.required ?? [])],
  };
}

/** The refusals that follow from the declaration. Any other, such as a conflict, is the operation's `default`. */
function refusalsOf({ access, params, query, body, multipart, rateLimit }: Route): string[] {
  const applies = {
    400: params ?? query ?? body ?? multipart,
    401: access !== 'public',
    403: access !== 'public' && access !== 'user',
    404: params,
    413: body ?? multipart,
    429: rateLimit,
    default: true,
  };
  return Object.entries(applies).flatMap(([status, holds]) => (holds ? [status] : []));
}

export function operationOf(route: Route, components: Components): Operation {
  const words = route.path.replace('/api/', '').replaceAll(':', 'by/').split(/\W+/);
  const { description, security } = CALLERS[route.access];
  const people = route.access === 'user' ? description : [description, ...(route.staff ?? [])].join(' or ');
  const callers = route.scope ? `${people}, or an API key with ${route.scope}` : people;
  return {
    operationId:
      route.method.toLowerCase() +
      words.map((word) => word.replace(/^./, (first) => first.toUpperCase())).join(''),
    tags: words.slice(0, 1),
    summary: route.summary,
    description: route.rateLimit ? `${callers}. ${describeRateLimit(route.rateLimit)}` : callers,
    security: [
      ...security,
      ...(route.byOrderLink ? [{ orderKey: [] }] : []),
      ...(route.scope ? [{ apiKey: [route.scope] }] : []),
    ],
    parameters: [
      ...parametersOf('path', route.params),
      ...parametersOf('query', route.query),
      ...parametersOf('header', route.headers),
      ...(route.creates ? [IDEMPOTENCY_KEY] : []),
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
