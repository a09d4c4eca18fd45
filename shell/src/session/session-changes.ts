/** The session's transitions. Each keeps the stored token and the observable in step. */

import { CallError, callApi } from '@haat/shared-contracts/browser/http';
import { readToken, sessionStore, writeToken } from '@haat/shared-contracts/host/session-store';
import { forgetDrafts } from '@haat/shared-contracts/page/drafts';
import { getMe } from '@haat/shared-contracts/users/calls';
import type { User } from '@haat/shared-contracts/users/user';
import { forgetSearches } from '../search/forget-searches';
import { announce, markLoggedIn } from './other-tabs';

export function currentToken(): string | null {
  try {
    return readToken();
  } catch {
    return null;
  }
}

export function setSession(user: User, token: string): void {
  writeToken(token);
  markLoggedIn(true);
  sessionStore.next({ status: 'authenticated', user, token });
}

/** Ends the session in this tab alone. */
export function clearSession(): void {
  if (currentToken()) writeToken(null);
  markLoggedIn(false);
  if (sessionStore.value.status !== 'visitor') sessionStore.next({ status: 'visitor', user: null });
}

/** Ends the session in every tab. Typed work is kept for the next login, unless the person chose to log out. */
export function clearSessionInAllTabs({ deliberate = false } = {}): void {
  const token = currentToken();
  if (token) announce({ type: 'logged-out', token, forgetDrafts: deliberate });
  clearSession();
  forgetSearches();
  if (deliberate) forgetDrafts();
}

/** Reloads the token's user. Only a 401 logs out, and `watchReplies` handles that. */
export async function refreshUser(): Promise<void> {
  const token = currentToken();
  if (!token) return;
  try {
    const reply = await callApi(getMe);
    if (!reply || currentToken() !== token) return;
    const known = sessionStore.value;
    const unchanged =
      known.status === 'authenticated' &&
      known.token === token &&
      JSON.stringify(known.user) === JSON.stringify(reply.data);
    if (!unchanged) setSession(reply.data, token);
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    if (currentToken() === token && !sessionStore.value.user)
      sessionStore.next({ status: 'unreachable', user: null });
  }
}
