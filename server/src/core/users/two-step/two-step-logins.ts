import type { User } from '@haat/shared-contracts/users/user';
import type { Db, Row, Trx } from '../../../platform/database/tables';
import { recordAudit, type AuditActor } from '../../audit/record-audit';

/** Also finds a set-up that no code has confirmed yet. */
export function findTwoStep(db: Db, userId: string): Promise<Row<'two_step_logins'> | undefined> {
  return db.selectFrom('two_step_logins').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

export async function usersWithTwoStep(db: Db, userIds: string[]): Promise<Set<string>> {
  if (userIds.length === 0) return new Set();
  const rows = await db
    .selectFrom('two_step_logins')
    .select('user_id')
    .where('user_id', 'in', userIds)
    .where('confirmed_at', 'is not', null)
    .execute();
  return new Set(rows.map(({ user_id }) => user_id));
}

/** Also drops a set-up that was never confirmed. Returns whether two-step login was on. */
export async function removeTwoStep(trx: Trx, actor: AuditActor, user: User): Promise<boolean> {
  await trx.deleteFrom('recovery_codes').where('user_id', '=', user._id).execute();
  const removed = await trx
    .deleteFrom('two_step_logins')
    .where('user_id', '=', user._id)
    .returning('confirmed_at')
    .executeTakeFirst();
  if (!removed?.confirmed_at) return false;
  await recordAudit(trx, actor, {
    action: 'user.two-step-off',
    subjectId: user._id,
    summary: `Turned off two-step login for ${user.username}`,
  });
  return true;
}
