import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import { client } from '@haat/shared-contracts/host/client';
import { sessionStore } from '@haat/shared-contracts/host/session-store';
import { getMe } from '@haat/shared-contracts/users/calls';
import { isAxiosError } from 'axios';
import { bus } from '../bus';
import { currentToken, clearSessionInAllTabs, refreshUser } from './session-changes';

function onRefusal(status: number | undefined, url: string | undefined): void {
  if (status === 401) {
    const wasIn = sessionStore.value.user !== null;
    clearSessionInAllTabs();
    if (wasIn) bus.send('notice:show', { kind: 'info', text: 'You have been logged out' });
  } else if (status === 403 && url !== getMe.path) {
    void refreshUser();
  }
}

/** Logs out on a 401 and reloads the user on a 403, since a session or a role can be revoked elsewhere. */
export function watchReplies(): void {
  client.interceptors.response.use(undefined, (error: unknown) => {
    // Ignore a late reply to an earlier session.
    if (isAxiosError(error) && error.config?.headers.get(TOKEN_HEADER) === currentToken()) {
      onRefusal(error.response?.status, error.config.url);
    }
    throw error;
  });
}
