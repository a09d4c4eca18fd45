import { callAsUser } from '@haat/shared-contracts/browser/http';
import { bus } from '../bus';
import { leaveEverywhere } from './session-changes';

/** Takes effect at once, even with no network: the browser forgets the token whether or not the server hears. */
export function endSession({ deliberate }: { deliberate: boolean }): void {
  callAsUser({ method: 'POST', url: '/api/users/logout' }).catch(() => undefined);
  leaveEverywhere({ deliberate });
}

export function logOut(): void {
  endSession({ deliberate: true });
  bus.send('notice:show', { kind: 'success', text: 'Logout is Success!' });
}
