import { LIMITS } from '@haat/shared-contracts/limits';
import type { FastifyInstance } from 'fastify';
import { invalid } from '../errors/refusal';

export const BODY_BYTES = 1024 * 1024;

/** Read from the text, so a body that is too deep is never built or walked. */
function nestsTooDeeply(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length && depth <= LIMITS.nesting; at++) {
    const character = json[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > LIMITS.nesting;
}

/** Bodies are JSON. An empty one counts as none, whatever type the client declares. */
export function acceptJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('remove', 'remove');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') return done(null, undefined);
    if (nestsTooDeeply(text)) {
      return done(invalid('body', `The request body can be nested at most ${LIMITS.nesting} levels deep`));
    }
    void parse(request, text, (error, body: unknown) =>
      done(error && invalid('body', 'The request body is not valid JSON'), body),
    );
  });
  app.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (_request, bytes, done) => {
    done(bytes.length > 0 ? invalid('body', 'The request body must be sent as application/json') : null);
  });
}
