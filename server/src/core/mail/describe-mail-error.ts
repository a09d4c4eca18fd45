import { causeOf } from '../../platform/errors/operator-error';

function redact(word: string): string {
  if (/@|%40/.test(word)) return '[address]';
  // A reset link keeps its token after the `#`.
  return word.includes('://') ? word.replace(/[?#].*/, '') : word;
}

/** The code and cause, on one line for the log. Addresses and tokens are removed, since a mail server may quote them. */
export function describeMailError(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  const cause = causeOf(error).trim().split(/\s+/).map(redact).join(' ');
  return code && !cause.includes(code) ? `${code}: ${cause}` : cause;
}
