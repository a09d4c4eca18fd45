/** A fault that the person at the command line can put right. Its message is one sentence that says how. */
export class OperatorError extends Error {}

/** Another error's cause, short enough to stand in brackets inside such a sentence. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || 'no reason given';
}
