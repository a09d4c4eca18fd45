import type { User } from '@haat/shared-contracts/users/user';
import type { Trx } from '../../../platform/database/tables';
import type { AuditActor } from '../../audit/record-audit';
import { endSessionsOf } from '../sessions';
import { removeTwoStep } from './two-step-logins';

/** For a user who has lost their phone, which may still be logged in. False if two-step login was not on. */
export async function resetTwoStep(trx: Trx, actor: AuditActor, user: User): Promise<boolean> {
  const wasOn = await removeTwoStep(trx, actor, user);
  if (wasOn) await endSessionsOf(trx, user._id);
  return wasOn;
}
