import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { causeOf, OperatorError } from '../errors/operator-error';

/** How long requests that are under way get to finish, once the server is told to stop. */
const GRACE_MS = 8_000;

/** The whole stop ends inside the ten seconds that Docker allows. */
export const STOP_DEADLINE_MS = GRACE_MS + 1_500;

/** Resolves to the server's URL. `prefix` comes before HOST and PORT in the settings' names, for error messages. */
export async function listen(
  app: FastifyInstance,
  { port, host }: { port: number; host: string },
  prefix = '',
): Promise<string> {
  try {
    await app.listen({ port, host });
  } catch (error) {
    throw new OperatorError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is already in use, so stop the program that has it or set ${prefix}PORT to another number.`
        : `Haat cannot listen on ${host}, port ${port} (${causeOf(error)}), so check ${prefix}HOST and ${prefix}PORT.`,
    );
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`;
}

/** Takes no new connection, finishes the requests in flight, and closes those that take longer than GRACE_MS. */
export async function drain(app: FastifyInstance): Promise<void> {
  // Node closes only the connections that are idle at the start, and would keep the others alive after their reply.
  const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(cutOff);
  }
}
