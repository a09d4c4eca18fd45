import { CallError, callApi } from '@haat/shared-contracts/browser/http';
import type { LoginWithCode } from '@haat/shared-contracts/two-step/inputs';
import { logIn as logInCall } from '@haat/shared-contracts/users/calls';
import { bus } from '../bus';
import { announce } from './other-tabs';
import { setSession, clearSession } from './session-changes';

export async function logIn(credentials: LoginWithCode): Promise<void> {
  clearSession();
  const { data: user, token, msg } = await callApi(logInCall, { body: credentials });
  try {
    setSession(user, token);
  } catch {
    throw new CallError('Your browser blocks storage for this site. Allow it, then log in again.', null);
  }
  announce({ type: 'logged-in', token });
  bus.send('notice:show', { kind: 'success', text: msg });
}
