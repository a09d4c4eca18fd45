/** An error that the person at the command line can fix. Its message is one sentence that says how. */
export class OperatorError extends Error {}

/** Another error's message, to quote in brackets in an OperatorError. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || 'no reason given';
}
