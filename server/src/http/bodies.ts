import type { FastifyInstance } from 'fastify';
import { invalid } from './refusal';

export const BODY_BYTES = 1024 * 1024;

/** Bodies are JSON. An empty one counts as none, whatever type the client declares. */
export function acceptJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('remove', 'remove');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') return done(null, undefined);
    void parse(request, text, (error, body: unknown) =>
      done(error && invalid('body', 'The request body is not valid JSON'), body),
    );
  });
  app.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (_request, bytes, done) => {
    done(bytes.length > 0 ? invalid('body', 'The request body must be sent as application/json') : null);
  });
}
