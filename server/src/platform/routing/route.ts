import type { Readable } from 'node:stream';
import type { ApiCall, ParamNames, PartOf, ReplyOf } from '@haat/shared-contracts/api/call';
import { id } from '@haat/shared-contracts/api/input-fields';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { object, type AnyObjectSchema } from 'yup';
import type { Caller, Releaser } from '../http/callers';
import type { AdjustCeilings } from '../rate-limits/ceilings';
import type { Runtime } from '../runtime/runtime';

/** What a handler gets. Its input has passed the call's schemas, and its caller the access rule. */
export interface Context<Call extends ApiCall> {
  runtime: Runtime;
  caller: Call['access'] extends 'public' ? null : Call['access'] extends 'releaser' ? Releaser : Caller;
  params: PartOf<Call, 'params', Record<ParamNames<Call['path']>, string>>;
  query: PartOf<Call, 'query'>;
  body: PartOf<Call, 'body'>;
  /** What the caller's screen showed, for `requireUnchanged`. */
  basedOn: BasedOn | undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Handler<Call extends ApiCall> = (
  context: Context<Call>,
) => Promise<ReplyOf<Call> | Readable | Buffer | string>;

interface RouteOptions {
  /** Checks the request in place of `body`, where a setting moves the limits that `body` describes. */
  bodyInForce?: (runtime: Runtime) => Promise<AnyObjectSchema>;
  adjustCeilings?: AdjustCeilings;
  /** The route sends files that are already compressed. */
  precompressed?: true;
}

export interface Route extends ApiCall, RouteOptions {
  handle: (context: Record<keyof Context<ApiCall>, unknown>) => Promise<unknown>;
}

function idsIn(path: string): AnyObjectSchema | undefined {
  const fields = path
    .match(/(?<=:)\w+Id\b/g)
    ?.map((name) => [name, id(name).required(`${name} is required`)] as const);
  return fields && object(Object.fromEntries(fields));
}

/** Gives a declared call its handler. The compiler checks the handler's reply against the declaration. */
export function route<const Call extends ApiCall>(
  call: Call,
  handle: Handler<Call>,
  options?: RouteOptions,
): Route {
  return { params: idsIn(call.path), ...call, ...options, handle: handle as Route['handle'] };
}
