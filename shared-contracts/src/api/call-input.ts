/** What a browser gives for a declared call, and the URL that it makes. */

import type { ApiCall, PartOf } from './call';
import type { BasedOn } from './stale';

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

type QueryValue = string | number | boolean | readonly string[] | undefined;

/** A field that has a default may be left out. */
type BodyInput<Body, Defaults> = {
  [
    Field in keyof Body as Field extends keyof Defaults
      ? undefined extends Defaults[Field]
        ? Field
        : never
      : Field
  ]: Body[Field];
} & Partial<Body>;

export type UrlInput<Call extends ApiCall> = ([ParamNames<Call['path']>] extends [never]
  ? { params?: never }
  : { params: Record<ParamNames<Call['path']>, string> }) & {
  query?: Partial<Record<keyof PartOf<Call, 'query', unknown>, QueryValue>> | URLSearchParams;
};

/** An edit must say what its screen showed, so that no screen can forget to. */
type StaleCheck<Call> = Call extends
  { method: 'GET' } | { access: 'public' | 'releaser' } | { creates: true } | { multipart: true }
  ? { basedOn?: BasedOn }
  : { basedOn: BasedOn | undefined };

export type CallInput<Call extends ApiCall> = UrlInput<Call> &
  StaleCheck<Call> &
  (Call extends { body: { __default: infer Defaults } }
    ? { body: BodyInput<PartOf<Call, 'body'>, NonNullable<Defaults>> }
    : Call extends { multipart: true }
      ? { body: FormData }
      : { body?: never });

export function urlOf<Call extends ApiCall>({ path }: Call, input: UrlInput<Call>): string {
  const params = input.params as Record<string, string>;
  return path.replace(/:(\w+)/g, (_match, name: string) => encodeURIComponent(params[name] ?? ''));
}
