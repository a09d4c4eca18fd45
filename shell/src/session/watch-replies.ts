import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import { client } from '@haat/shared-contracts/host/client';
import { sessionStore } from '@haat/shared-contracts/host/session-store';
import { isAxiosError } from 'axios';
import { bus } from '../bus';
import { currentToken, leaveEverywhere, refreshUser } from './session-changes';

function follow(status: number | undefined, url: string | undefined): void {
  if (status === 401) {
    const wasIn = sessionStore.value.user !== null;
    leaveEverywhere();
    if (wasIn) bus.send('notice:show', { kind: 'info', text: 'You have been logged out' });
  } else if (status === 403 && url !== '/api/users/me') {
    void refreshUser();
  }
}

/** Makes the screen follow a session that was ended, or a role that was taken away, elsewhere. */
export function watchReplies(): void {
  client.interceptors.response.use(undefined, (error: unknown) => {
    // A late reply to an earlier session says nothing of this one.
    if (isAxiosError(error) && error.config?.headers.get(TOKEN_HEADER) === currentToken()) {
      follow(error.response?.status, error.config.url);
    }
    throw error;
  });
}
