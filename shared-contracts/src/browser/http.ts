import { isAxiosError, isCancel, type AxiosRequestConfig } from 'axios';
import { IDEMPOTENCY_HEADER, ORDER_KEY_HEADER, TOKEN_HEADER } from '../api/protocol';
import type { ApiCall, ReplyOf } from '../api/call';
import { urlOf, type CallInput, type UrlInput } from '../api/call-input';
import { client } from '../host/client';
import { withRetryKey } from '../host/retry-keys';
import { readToken } from '../host/session-store';
import type { BasedOn, StaleChange, StaleRefusal } from '../api/stale';

export type Call = Pick<
  AxiosRequestConfig,
  'method' | 'params' | 'data' | 'signal' | 'timeout' | 'responseType' | 'onUploadProgress'
> & {
  url: string;
  headers?: Record<string, string>;
  /** What the screen showed. The server refuses the write if any of it has changed. */
  basedOn?: BasedOn;
};

/** A failed call. Its message is fit to show to a shopper. */
export class CallError extends Error {
  constructor(
    message: string,
    /** Null when no reply came. */
    readonly status: number | null,
    /** The `data` of the server's reply. */
    readonly data: unknown = null,
  ) {
    super(message);
  }
}

/** Haat explains a refusal in `msg`, and Cloudinary in `error.message`. */
type Refusal = { msg?: unknown; data?: unknown; error?: { message?: unknown } } | null;

/** A call that asked for a file gets its refusal as one too. */
async function readRefusal(body: Refusal | Blob): Promise<Refusal> {
  if (!(body instanceof Blob)) return body;
  return body.type.includes('json') ? (JSON.parse(await body.text()) as Refusal) : null;
}

async function explain(error: unknown): Promise<unknown> {
  if (isCancel(error) || !isAxiosError<Refusal>(error)) return error;
  if (!error.response)
    return new CallError('The shop cannot be reached. Check your connection and try again.', null);
  const body = await readRefusal(error.response.data);
  const reason = body?.msg ?? body?.error?.message;
  const message =
    typeof reason === 'string' ? reason : 'The shop is having trouble. Please try again shortly.';
  return new CallError(message, error.response.status, body?.data);
}

async function request<Body>({ basedOn, ...call }: Call): Promise<Body> {
  const config = basedOn ? { ...call, data: { ...(call.data as object), basedOn } } : call;
  try {
    return (await client.request<Body>(config)).data;
  } catch (error) {
    throw await explain(error);
  }
}

/** With no reply, or a gateway's, the write may have happened. An ended session says nothing of an earlier try. */
function wasRefused(error: unknown): boolean {
  return error instanceof CallError && error.status !== null && error.status < 500 && error.status !== 401;
}

/** Sends no token. Resolves to the reply's body, or rejects with a `CallError`. */
export function callAsVisitor<Body>(call: Call): Promise<Body> {
  const postsToShop = call.method?.toUpperCase() === 'POST' && call.url.startsWith('/');
  if (!postsToShop || call.headers?.[IDEMPOTENCY_HEADER]) return request(call);
  const send = (key: string): Promise<Body> =>
    request({ ...call, headers: { ...call.headers, [IDEMPOTENCY_HEADER]: key } });
  return withRetryKey(call.url, send, wasRefused);
}

/** Sends the token. Without one the call is skipped, and resolves to undefined. */
export async function callAsUser<Body>(call: Call): Promise<Body | undefined> {
  let token: string | null;
  try {
    token = readToken();
  } catch {
    throw new CallError('Failed to set token to request header', null);
  }
  if (!token) return undefined;
  return callAsVisitor<Body>({ ...call, headers: { ...call.headers, [TOKEN_HEADER]: token } });
}

let orderKey: string | undefined;

/** While a signed link's page is open, the calls that it may make send its key in place of a token. */
export function setOrderKey(key: string | undefined): void {
  orderKey = key;
}

type Options<Declared extends ApiCall> = CallInput<Declared> &
  Pick<Call, 'signal' | 'timeout' | 'headers' | 'onUploadProgress'>;

/** A call that needs a login is skipped without a token, and then resolves to undefined. */
export type Result<Declared extends ApiCall> =
  | (Declared extends { sends: string } ? Blob : ReplyOf<Declared>)
  | (Declared['access'] extends 'public' ? never : undefined);

/** Makes a call that a topic's `calls.ts` declares. Its input and its reply are typed by that declaration. */
export function callApi<Declared extends ApiCall>(
  declared: Declared,
  ...[options]: object extends Options<Declared> ? [Options<Declared>?] : [Options<Declared>]
): Promise<Result<Declared>> {
  const { params, query, body, ...rest } = (options ?? {}) as {
    params?: object;
    query?: object;
    body?: object;
  };
  const call: Call = {
    ...rest,
    method: declared.method,
    url: urlOf(declared, { params } as UrlInput<Declared>),
    params: query,
    data: body,
    ...(declared.sends && { responseType: 'blob' }),
  };
  const key = declared.byOrderLink && orderKey;
  if (key) call.headers = { ...call.headers, [ORDER_KEY_HEADER]: key };
  return (key || declared.access === 'public' ? callAsVisitor(call) : callAsUser(call)) as Promise<
    Result<Declared>
  >;
}

/** What had changed, if a write was refused for being based on old values. */
export function staleChangesOf(error: unknown): StaleChange[] | undefined {
  const data = error instanceof CallError ? (error.data as Partial<StaleRefusal> | null) : null;
  return data?.reason === 'stale' ? data.changes : undefined;
}

export function reasonOf(error: unknown): string {
  return error instanceof CallError ? error.message : 'Something went wrong. Please try again.';
}
