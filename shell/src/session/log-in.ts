import type { Reply } from '@haat/shared-contracts/api/protocol';
import { CallError, callAsVisitor } from '@haat/shared-contracts/browser/http';
import type { User } from '@haat/shared-contracts/users/user';
import type { LoginInput } from '@haat/shared-contracts/users/inputs';
import { bus } from '../bus';
import { announce } from './other-tabs';
import { enter, leave } from './session-changes';

export async function logIn(credentials: LoginInput): Promise<void> {
  leave();
  const {
    data: user,
    token,
    msg,
  } = await callAsVisitor<Reply<User> & { token: string }>({
    method: 'POST',
    url: '/api/users/login',
    data: credentials,
  });
  try {
    enter(user, token);
  } catch {
    throw new CallError('Your browser blocks storage for this site. Allow it, then log in again.', null);
  }
  announce({ type: 'logged-in', token });
  bus.send('notice:show', { kind: 'success', text: msg });
}
