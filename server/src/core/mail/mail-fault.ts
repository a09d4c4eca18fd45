import { causeOf } from '../../platform/errors/operator-error';

function discreet(word: string): string {
  if (/@|%40/.test(word)) return '[address]';
  // A reset link keeps its token after the `#`.
  return word.includes('://') ? word.replace(/[?#].*/, '') : word;
}

/** The code and cause, on one line that is fit for the log. A mail server's answer may quote the mail or its recipient. */
export function mailFaultOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  const cause = causeOf(error).trim().split(/\s+/).map(discreet).join(' ');
  return code && !cause.includes(code) ? `${code}: ${cause}` : cause;
}
