import type { ApiAnswer, Painted, RenderRequest } from '@haat/shared-contracts/page/first-paint';
import type { FastifyInstance } from 'fastify';
import { askAsVisitor } from './ask-as-visitor';
import { readResult } from './read-result';

export type Answers = RenderRequest['answers'];

const MAX_ROUNDS = 5;

export async function fetchAnswers(app: FastifyInstance, calls: string[]): Promise<Answers> {
  const answered = calls.map(async (url): Promise<[string, ApiAnswer]> => [
    url,
    await askAsVisitor(app, url),
  ]);
  return Object.fromEntries(await Promise.all(answered));
}

/** Runs a renderer until it has the replies that it needs, which it adds to the request. Undefined if the API fails. */
export async function renderWithData(
  app: FastifyInstance,
  run: (request: string) => Promise<string>,
  request: RenderRequest,
): Promise<Painted | undefined> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    if (Object.values(request.answers).some(({ status }) => status >= 500)) return undefined;
    const result = readResult(await run(JSON.stringify(request)));
    if ('html' in result) return result;
    Object.assign(request.answers, await fetchAnswers(app, result.needs));
  }
  throw new Error(`It still wanted data after ${MAX_ROUNDS} rounds`);
}
