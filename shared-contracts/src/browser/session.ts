import { useSyncExternalStore } from 'react';
import type { Observable } from 'rxjs';
import { sessionStore, type Session } from '../host/session-store';

export type { Session };

/** Emits the current session at once, then each change. Only the shell logs in and out. */
export const session$: Observable<Session> = sessionStore.asObservable();

export function getSession(): Session {
  return sessionStore.getValue();
}

function watch(onChange: () => void): () => void {
  const subscription = session$.subscribe(onChange);
  return () => subscription.unsubscribe();
}

export function useSession(): Session {
  return useSyncExternalStore(watch, getSession, getSession);
}
