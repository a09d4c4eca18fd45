/**
 * Each API call is declared once, in its topic's `calls.ts`. The server's route, the OpenAPI document, the access and
 * bad-request tests and the browser's `callApi` all come from that declaration.
 */

import type { AnyObjectSchema, AnySchema, InferType } from 'yup';
import type { ApiScope } from '../integrations/names';
import type { Access, StaffRole } from './access';
import type { RateLimit } from './rate-limit';
import type { ListReply, Reply } from './protocol';

/** A releaser is a team with its deploy token, or a super admin. */
export type CallAccess = Access | 'releaser';

export interface ApiCall {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  access: CallAccess;
  /** The staff who may make the call too. With `access: 'user'`, they may make it about anyone's order. */
  staff?: readonly StaffRole[];
  /** The scope with which an API key may make the call. Without one, no key may. */
  scope?: ApiScope;
  /** The key of an order's signed link may stand in for its buyer's login. The path must have `:orderId`. */
  byOrderLink?: true;
  summary: string;
  rateLimit?: RateLimit;
  /** Not needed for a path whose parameters are all ids, such as `:orderId`. */
  params?: AnyObjectSchema;
  /** One with a `cursor` makes the reply a page of a list. */
  query?: AnyObjectSchema;
  body?: AnyObjectSchema;
  /** The headers that the handler checks and reads. */
  headers?: AnyObjectSchema;
  /** The call makes something new from a JSON body, so a repeat with the same Idempotency-Key gets the first reply. */
  creates?: true;
  /** The body is a file, in the multipart field `file`. */
  multipart?: true;
  /** In bytes, for a call that takes more than the usual body. */
  bodyLimit?: number;
  /** The reply's `data`. */
  reply?: AnySchema;
  /** The reply's other fields. */
  besideData?: AnyObjectSchema;
  /** The media type of a reply that is a file. */
  sends?: string;
}

export function defineCall<const Call extends ApiCall>(call: Call): Call {
  return call;
}

export type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

/** The checked value of one part of a call, or `Otherwise` if the call has no such part. */
export type PartOf<Call, Part extends keyof ApiCall, Otherwise = undefined> =
  Call extends Record<Part, infer Schema extends AnySchema> ? InferType<Schema> : Otherwise;

export type DataOf<Call> = PartOf<Call, 'reply', null>;

/** The whole JSON reply. */
export type ReplyOf<Call> = PartOf<Call, 'besideData', unknown> &
  ('cursor' extends keyof PartOf<Call, 'query', unknown>
    ? ListReply<DataOf<Call> extends (infer Item)[] ? Item : never>
    : Reply<DataOf<Call>>);
