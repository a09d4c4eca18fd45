import type { User } from '@haat/shared-contracts/users/user';
import type { Trx } from '../../platform/database/tables';
import { queueMail } from '../mail/outbox';
import { endSessionsOf } from './sessions';
import { updateUser } from './users';

/** Every change of password comes here. It ends the user's reset links and other sessions, and mails them. */
export async function setPassword(
  trx: Trx,
  userId: string,
  passwordHash: string,
  keptToken?: string,
): Promise<User> {
  const user = await updateUser(trx, userId, { password_hash: passwordHash });
  await trx.deleteFrom('password_resets').where('user_id', '=', userId).execute();
  await endSessionsOf(trx, userId, keptToken);
  await queueMail(trx, { user_id: userId, kind: 'password-changed', order_id: null });
  return user;
}
