import type { Readable } from 'node:stream';
import type { ApiCall, PartOf, ReplyOf } from '@haat/shared-contracts/api/call';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { AnyObjectSchema } from 'yup';
import type { Caller, Releaser } from '../http/callers';
import type { AdjustCeilings } from '../rate-limits/ceilings';
import type { Runtime } from '../runtime/runtime';

/** What a handler gets. Its input has passed the call's schemas, and its caller the access rule. */
export interface Context<Call extends ApiCall> {
  runtime: Runtime;
  caller: Call['access'] extends 'public' ? null : Call['access'] extends 'releaser' ? Releaser : Caller;
  params: PartOf<Call, 'params'>;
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

/** Gives a declared call its handler. The compiler checks the handler's reply against the declaration. */
export function route<const Call extends ApiCall>(
  call: Call,
  handle: Handler<Call>,
  options?: RouteOptions,
): Route {
  return { ...call, ...options, handle: handle as Route['handle'] };
}
