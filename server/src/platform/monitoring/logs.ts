/** Log lines hold only the fields named here, and nothing that a client sent, not even the path. */

import { randomUUID } from 'node:crypto';
import {
  LogController,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  type FastifyServerOptions,
} from 'fastify';
import { outageOf } from '../errors/outage';
import { networkOf } from '../rate-limits/network';
import type { Settings } from '../runtime/settings';

export const REQUEST_ID_HEADER = 'x-request-id';

/** Marks a request that the server makes to itself, which the log and the metrics leave out. */
export const OWN_ADDRESS = '0.0.0.0';

export type WriteLog = (line: string) => void;

interface ErrorDetails extends Partial<NodeJS.ErrnoException> {
  table?: string;
  constraint?: string;
}

/** Leaves the message out, because databases and parsers quote their input in it. */
function describeError(error: unknown, depth = 0): Record<string, unknown> {
  const {
    name,
    code,
    syscall,
    table,
    constraint,
    message = '',
    stack = '',
    cause,
  } = (error ?? {}) as ErrorDetails;
  const lines = stack.replace(message, '').split('\n');
  return {
    type: name,
    code,
    syscall,
    table,
    constraint,
    stack: lines.filter((line) => line.startsWith('    at ')).map((line) => line.trim()),
    cause: cause && depth < 3 ? describeError(cause, depth + 1) : undefined,
  };
}

/** The pattern, such as `/api/orders/:orderId`. */
export function routeOf(request: FastifyRequest): string {
  return request.routeOptions.url ?? 'unmatched';
}

export function logFailure(error: unknown, request: FastifyRequest): void {
  const fields = { method: request.method, route: routeOf(request), outage: outageOf(error) };
  request.log.error({ ...fields, error: describeError(error) }, 'request failed');
}

export function logReply(request: FastifyRequest, reply: FastifyReply): void {
  const fields = { method: request.method, route: routeOf(request), status: reply.statusCode };
  const ms = Math.round(reply.elapsedTime * 10) / 10;
  request.log.info({ ...fields, ms, client: networkOf(request.ip) }, 'request answered');
}

/** Replaces each of Fastify's own lines that would quote a URL or an error's message. */
class RedactingLog extends LogController {
  override streamError(error: Error, request: FastifyRequest): void {
    // A client that disconnects is not an error.
    if ((error as ErrorDetails).code !== 'ERR_STREAM_PREMATURE_CLOSE') logFailure(error, request);
  }
  override defaultErrorLog = logFailure;
  override writeHeadError = logFailure;
  override replyAlreadySent = logFailure;
  override headersAlreadySent = logFailure;
  override promiseRejectedAfterSent = logFailure;
  override headStreamError = logFailure;
}

export function logOptions({ log }: Settings, write: WriteLog): FastifyServerOptions {
  // At a terminal, request logs would scroll the start-up lines away.
  const level = log ?? (process.stderr.isTTY ? 'error' : 'info');
  return {
    genReqId: () => randomUUID(),
    logController: new RedactingLog({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
    logger: level !== 'off' && {
      level,
      stream: { write: (line) => write(line.trimEnd()) },
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: {
        level: (label) => ({ level: label }),
        // Plugins log their errors under `err`.
        log: ({ err, ...rest }) => (err ? { ...rest, error: describeError(err) } : rest),
      },
    },
  };
}

/** `ips` holds the connection's address, and each forwarded one that is believed. */
function isFromUntrustedProxy({ headers, ips }: FastifyRequest): boolean {
  return Boolean(headers['x-forwarded-for']) && ips?.length === 1;
}

export function logRequests(app: FastifyInstance, { trustedProxies, rateLimit }: Settings): void {
  let watchForProxy = rateLimit && !trustedProxies.includes('none');
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    if (watchForProxy && isFromUntrustedProxy(request)) {
      watchForProxy = false;
      app.log.warn(
        'If Haat is behind a proxy on another machine, set HAAT_TRUSTED_PROXIES, or all shoppers share one rate limit',
      );
    }
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    if (request.socket.remoteAddress !== OWN_ADDRESS) logReply(request, reply);
    done();
  });
}
