import type { Painted } from '@haat/shared-contracts/page/first-paint';
import { array, boolean, mixed, object, string } from 'yup';

const MAX_CALLS = 8;

const resultSchema = object({
  error: string(),
  needs: array(string().required().max(4_000)).min(1).max(MAX_CALLS),
  html: string(),
  meta: object({
    title: string(),
    description: string(),
    canonical: string(),
    image: string(),
    type: string(),
    jsonLd: mixed(),
    noIndex: boolean(),
    notFound: boolean(),
    pictures: array(object({ src: string().defined(), sizes: string().defined() }).required()),
  }),
  queries: array(object({ key: array().required(), data: mixed().nullable() }).required()),
}).required();

/** A renderer threw. The message is safe to log, and `detail` is all that it said. */
export class RenderError extends Error {
  constructor(readonly detail: string) {
    super(redact(detail));
  }
}

/** Keeps only the error's type, since a message may quote the request. A ReferenceError's message is safe to log. */
function redact(error: string): string {
  return /^(ReferenceError: \w+ is not defined|\w*Error)/.exec(error)?.[0] ?? 'It threw';
}

/** The result comes from a team's code, so its shape is checked. An error in it is thrown. */
export function readResult(json: string): Painted | { needs: string[] } {
  const result: unknown = JSON.parse(json);
  if (!resultSchema.isValidSync(result, { strict: true })) throw new Error('Its answer has the wrong shape');
  const { error, needs, html, meta = {}, queries = [] } = result;
  if (needs) return { needs };
  if (html === undefined) throw error === undefined ? new Error('It gave no markup') : new RenderError(error);
  return { html, meta, queries } as Painted;
}
