import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { outageOf } from '../errors/outage';
import { Refusal, RetryLater } from '../errors/refusal';
import { logFailure } from '../monitoring/logs';

const OUTAGE_RETRY_SECONDS = 5;

function refusalOf(error: FastifyError | Refusal): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) return new Refusal(413, 'The request is too large');
  if (status < 500) return new Refusal(400, `The request could not be read: ${error.message}`);
  if (!outageOf(error)) return undefined;
  return new RetryLater(
    503,
    'The shop cannot do that just now. Please try again in a moment',
    OUTAGE_RETRY_SECONDS,
  );
}

/** Every failure is JSON with `msg` and `data`. An unexpected one is logged, and its details stay in the log. */
export function sendError(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalOf(error);
  if (refusal !== error && (refusal?.status ?? 500) >= 500) logFailure(error, request);
  if (refusal instanceof RetryLater) reply.header('retry-after', refusal.seconds);
  void reply
    .code(refusal?.status ?? 500)
    .type('application/json; charset=utf-8')
    .header('cache-control', 'no-store')
    .send({
      msg: refusal?.message ?? 'Something went wrong on our side. Please try again',
      data: refusal?.data ?? null,
    });
}
