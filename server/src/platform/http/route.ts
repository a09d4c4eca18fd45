import type { Readable } from 'node:stream';
import type { Access } from '@haat/shared-contracts/api/access';
import type { Reply } from '@haat/shared-contracts/api/protocol';
import { id } from '@haat/shared-contracts/api/input-fields';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { object, type AnyObjectSchema, type AnySchema, type InferType, type ObjectSchema } from 'yup';
import type { Releaser } from '../../web/releases/deploy-tokens';
import type { Runtime } from '../runtime/runtime';
import type { Caller } from '../../core/users/sessions';

/** A releaser is a team with its deploy token, or a super admin. */
export type RouteAccess = Access | 'releaser';

type Part = AnyObjectSchema | undefined;
type Checked<Schema extends Part> = Schema extends AnyObjectSchema ? InferType<Schema> : undefined;

interface Call<Who extends RouteAccess, Params extends Part, Query extends Part, Body extends Part> {
  runtime: Runtime;
  caller: Who extends 'public' ? null : Who extends 'releaser' ? Releaser : Caller;
  params: Checked<Params>;
  query: Checked<Query>;
  body: Checked<Body>;
  /** What the caller's screen showed, for `requireUnchanged`. */
  basedOn: BasedOn | undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Route<
  Who extends RouteAccess = RouteAccess,
  Params extends Part = Part,
  Query extends Part = Part,
  Body extends Part = Part,
> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  access: Who;
  summary: string;
  params?: Params;
  query?: Query;
  body?: Body;
  /** Checks the request in place of `body`, where a setting moves the limits that `body` describes. */
  bodyInForce?(runtime: Runtime): Promise<NoInfer<Body>>;
  /** The headers that the handler checks and reads, for the API's description. */
  headers?: AnyObjectSchema;
  /** The route makes something new from a JSON body, so a repeat with the same Idempotency-Key gets the first reply. */
  creates?: true;
  /** The handler reads a file from the multipart field `file`. */
  multipart?: true;
  /** What the reply's `data` holds, for the API's description. */
  answers?: AnySchema;
  /** The reply's other fields, likewise. */
  besideData?: Record<string, AnySchema>;
  /** The media type of a reply that is a file. */
  sends?: string;
  /** In bytes, for a route that takes more than the usual body. */
  bodyLimit?: number;
  /** The route sends files that are as small as they will get. */
  precompressed?: true;
  handle(call: Call<Who, Params, Query, Body>): Promise<Reply<unknown> | Readable | Buffer | string>;
}

/** Every route is declared here, so none can lack an access rule, and its handler sees only checked input. */
export function route<
  Who extends RouteAccess,
  Params extends Part = undefined,
  Query extends Part = undefined,
  Body extends Part = undefined,
>(declaration: Route<Who, Params, Query, Body>): Route {
  return declaration as unknown as Route;
}

/** The schema of a path that holds one id. */
export function idParam<Name extends string>(name: Name): ObjectSchema<Record<Name, string>> {
  return object({ [name]: id(name).required(`${name} is required`) }) as unknown as ObjectSchema<
    Record<Name, string>
  >;
}
