import { callApi } from '@haat/shared-contracts/browser/http';
import { logOut as logOutCall } from '@haat/shared-contracts/users/calls';
import { bus } from '../bus';
import { clearSessionInAllTabs } from './session-changes';

/** Takes effect at once, even with no network: the browser forgets the token whether or not the call succeeds. */
export function endSession({ deliberate }: { deliberate: boolean }): void {
  callApi(logOutCall, { basedOn: undefined }).catch(() => undefined);
  clearSessionInAllTabs({ deliberate });
}

export function logOut(): void {
  endSession({ deliberate: true });
  bus.send('notice:show', { kind: 'success', text: 'Logout is Success!' });
}
