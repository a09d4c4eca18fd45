/** The writable side of the session. Only the shell may import this folder. */

import { BehaviorSubject } from 'rxjs';
import { TOKEN_STORAGE_KEY } from '../api/protocol';
import type { User } from '../users/user';

export type Session =
  /** The shell is still asking who this is. */
  | { status: 'unknown'; user: null }
  /** There is a token, but the server could not be asked whose it is. */
  | { status: 'unreachable'; user: null }
  | { status: 'visitor'; user: null }
  | { status: 'authenticated'; user: User; token: string };

export const sessionStore = new BehaviorSubject<Session>({ status: 'unknown', user: null });

/** Throws where the browser forbids storage. */
export function readToken(): string | null {
  return sessionStorage.getItem(TOKEN_STORAGE_KEY);
}

export function writeToken(token: string | null): void {
  if (token === null) sessionStorage.removeItem(TOKEN_STORAGE_KEY);
  else sessionStorage.setItem(TOKEN_STORAGE_KEY, token);
}
