import { CALLER_HEADER, type CallerClaims } from '@haat/shared-contracts/integrations/names';
import { createSigner } from 'fast-jwt';
import type { FastifyRequest } from 'fastify';
import type { Row } from '../../platform/database/tables';
import { notFound, Refusal } from '../../platform/errors/refusal';
import type { Caller } from '../../platform/http/callers';
import { requestOutbound } from '../../platform/http/outbound';

const TOKEN_MS = 60_000;
const MAX_REPLY_BYTES = 5 * 1024 * 1024;
/** The session's token, cookies and every other header stay in the shop. */
const PASSED_HEADERS = ['accept', 'accept-language', 'content-type', 'idempotency-key'];
/** No browser runs these as a page, a script or a style sheet. */
const SAFE_TYPE =
  /^(application\/([\w.-]+\+)?json|application\/pdf|text\/(plain|csv)|image\/(png|jpeg|webp|avif))$/;

export interface ServiceReply {
  status: number;
  type: string;
  body: Buffer;
}

export interface ServiceCall {
  service: Row<'services'>;
  caller: Caller | null;
  request: FastifyRequest;
  /** The shop's own address. */
  issuer: string;
  timeoutMs: number;
}

function callerToken({ service, caller, issuer }: ServiceCall): string {
  const claims: CallerClaims = caller
    ? {
        sub: caller._id,
        name: caller.username,
        email: caller.email,
        isAdmin: caller.isAdmin,
        isSuperAdmin: caller.isSuperAdmin,
        staffRole: caller.staffRole,
      }
    : {};
  return createSigner({
    key: service.secret,
    algorithm: 'HS256',
    iss: issuer,
    aud: service.name,
    expiresIn: TOKEN_MS,
  })(claims);
}

/** The request's path after the service's name, under the service's own address. It cannot climb out of that. */
function targetOf({ service, request }: ServiceCall): string {
  const base = new URL(service.url.replace(/\/*$/, '/')).href;
  const { href, pathname } = new URL(base + request.url.replace(/^\/[^/]+\/[^/]+\/[^/?]+\/?/, ''));
  if (!href.startsWith(base) || /(\.|%2e){2}(%2f|%5c|;)/i.test(pathname)) throw notFound('path');
  return href;
}

function isUsable({ status, type, body }: ServiceReply): boolean {
  if (status < 200 || (status >= 300 && status < 400) || status > 599) return false;
  if (body.length === 0) return true;
  if (!SAFE_TYPE.test(type)) return false;
  try {
    if (type.endsWith('json')) JSON.parse(body.toString());
    return true;
  } catch {
    return false;
  }
}

export async function forwardToService(call: ServiceCall): Promise<ServiceReply> {
  const { method, headers, body } = call.request;
  const signal = AbortSignal.timeout(call.timeoutMs);
  const response = await requestOutbound<Buffer>('own-network', {
    method,
    url: targetOf(call),
    data: body,
    headers: {
      ...Object.fromEntries(PASSED_HEADERS.map((name) => [name, headers[name] ?? false])),
      [CALLER_HEADER]: callerToken(call),
    },
    responseType: 'arraybuffer',
    maxContentLength: MAX_REPLY_BYTES,
    signal,
  }).catch(() => undefined);
  if (!response && signal.aborted)
    throw new Refusal(504, 'This part of the shop took too long. Please try again');
  const reply = response && {
    // A 401 would log the shopper out of the shop.
    status: response.status === 401 ? 403 : response.status,
    type: String(response.headers['content-type'] ?? 'text/plain')
      .replace(/;.*/s, '')
      .trim()
      .toLowerCase(),
    body: response.data,
  };
  if (!reply || !isUsable(reply))
    throw new Refusal(502, 'This part of the shop is not working just now. Please try again later');
  return reply;
}
