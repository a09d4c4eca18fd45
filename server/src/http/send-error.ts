import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from './refusal';

function refusalOf(error: FastifyError | Refusal): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) return new Refusal(413, 'The request is too large');
  return status < 500 ? new Refusal(400, `The request could not be read: ${error.message}`) : undefined;
}

/** Every failure is JSON with `msg` and `data`. An unexpected one is logged, and its details stay in the log. */
export function sendError(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalOf(error);
  if (!refusal) request.log.error({ err: error }, `${request.method} ${request.routeOptions.url} failed`);
  void reply
    .code(refusal?.status ?? 500)
    .type('application/json; charset=utf-8')
    .header('cache-control', 'no-store')
    .send({
      msg: refusal?.message ?? 'Something went wrong on our side. Please try again',
      data: refusal?.data ?? null,
    });
}
