import type { FastifyInstance } from 'fastify';
import type { Settings } from '../runtime/settings';

/** Where absolute links point: the operator's address or the listening one, never what a request says. */
export function publicOrigin(app: FastifyInstance, { publicUrl, host, port }: Settings): string {
  return publicUrl ?? (app.server.listening ? app.listeningOrigin : `http://${host}:${port}`);
}
