import { hasRole } from '@haat/shared-contracts/api/access';
import { shortId } from '@haat/shared-contracts/api/ids';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { RolesInput } from '@haat/shared-contracts/users/inputs';
import type { ManagedUser, ResetLink } from '@haat/shared-contracts/users/user';
import type { Trx } from '../../platform/database/tables';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { raise } from '../../platform/events/wiring';
import type { Caller } from '../../platform/http/callers';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { forgetUser } from '../audit/forget-user';
import { recordAudit } from '../audit/record-audit';
import { revokeKeysOf } from '../integrations/api-keys';
import { sweepMailFiles } from '../mail/mail-files';
import { discardPicturesOf } from '../media/unused-pictures';
import { getManagedUser } from './managed-users';
import { createResetLink } from './reset-links';
import { endSessionsOf } from './sessions';
import { resetTwoStep } from './two-step/reset';
import { removeTwoStep } from './two-step/two-step-logins';
import { findByEmail, roleColumns, rolesOf, updateUser } from './users';

/** The user to act on, and what the caller's screen showed of them. */
interface Target {
  userId: string;
  basedOn?: BasedOn;
}

/** Checks under a lock that the caller is still a super admin and is not the target, so a super admin always remains. */
async function withTargetUser<Result>(
  runtime: Runtime,
  caller: Caller,
  { userId, basedOn }: Target,
  work: (trx: Trx, user: ManagedUser) => Promise<Result>,
): Promise<Result> {
  if (userId === caller._id) throw new Refusal(403, 'You cannot change or delete your own account here');
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lock(trx, 'roles');
    const current = await trx
      .selectFrom('users')
      .select('is_super_admin')
      .where('id', '=', caller._id)
      .executeTakeFirst();
    if (!current?.is_super_admin) throw new Refusal(403, 'You are not authorized to access this.');
    await runtime.dialect.lockRows(trx, 'users', [userId]);
    const user = await getManagedUser(trx, userId);
    requireUnchanged(basedOn, user, 'user');
    return work(trx, user);
  });
}

export async function changeRoles(
  runtime: Runtime,
  caller: Caller,
  target: Target,
  roles: RolesInput,
): Promise<{ user: ManagedUser; changed: boolean }> {
  if (roles.isAdmin === undefined && roles.isSuperAdmin === undefined && roles.staffRole === undefined) {
    throw invalid('isAdmin', 'Is Admin or Is Super Admin is required');
  }
  return withTargetUser(runtime, caller, target, async (trx, user) => {
    if (!user.email) throw new Refusal(409, 'This buyer has no account, so they cannot have a role');
    const isSuperAdmin = roles.isSuperAdmin ?? (roles.isAdmin !== false && user.isSuperAdmin);
    const isAdmin = isSuperAdmin || (roles.isAdmin ?? user.isAdmin);
    if (isSuperAdmin && roles.staffRole)
      throw invalid('staffRole', 'A super admin can already do every job, and takes no staff role');
    const staffRole = roles.staffRole === null ? undefined : (roles.staffRole ?? user.staffRole);
    if (isAdmin === user.isAdmin && isSuperAdmin === user.isSuperAdmin && staffRole === user.staffRole)
      return { user, changed: false };
    const updated = await updateUser(trx, user._id, roleColumns({ isAdmin, isSuperAdmin, staffRole }));
    if (!isSuperAdmin) await revokeKeysOf(trx, user._id);
    // Without a role, they could not turn it off themselves.
    if (!hasRole(updated)) await removeTwoStep(trx, caller, user);
    await recordAudit(trx, caller, {
      action: 'user.roles',
      subjectId: user._id,
      summary: `Set the roles of ${user.username}`,
      before: rolesOf(user),
      after: rolesOf(updated),
    });
    return { user: await getManagedUser(trx, user._id), changed: true };
  });
}

/** For a user who cannot receive mail. The password stays as it is until the link is used. */
export function issueResetLink(
  runtime: Runtime,
  caller: Caller,
  target: Target,
  origin: string,
): Promise<ResetLink> {
  return withTargetUser(runtime, caller, target, async (trx, user) => {
    const row = await findByEmail(trx, user.email);
    if (!row?.password_hash) throw new Refusal(409, 'Nobody logs in to this account, so it has no password');
    const { link } = await createResetLink(trx, row, origin);
    await recordAudit(trx, caller, {
      action: 'user.reset-link',
      subjectId: user._id,
      summary: `Made a password reset link for ${user.username}`,
    });
    return link;
  });
}

export function resetTwoStepOf(runtime: Runtime, caller: Caller, target: Target): Promise<ManagedUser> {
  return withTargetUser(runtime, caller, target, async (trx, user) => {
    await resetTwoStep(trx, caller, user);
    return getManagedUser(trx, user._id);
  });
}

/** An anonymised row stays, because orders, products and the stock ledger refer to it. Orders keep their own copies. */
export async function deleteUser(runtime: Runtime, caller: Caller, target: Target): Promise<ManagedUser> {
  const { userId } = target;
  const deleted = await withTargetUser(runtime, caller, target, async (trx, user) => {
    await endSessionsOf(trx, userId);
    await revokeKeysOf(trx, userId);
    for (const table of [
      'addresses',
      'carts',
      'wishlist',
      'outbox',
      'password_resets',
      'recovery_codes',
      'request_keys',
      'two_step_logins',
    ] as const) {
      await trx.deleteFrom(table).where('user_id', '=', userId).execute();
    }
    await updateUser(trx, userId, {
      username: 'Deleted user',
      email: null,
      email_key: null,
      password_hash: null,
      guest_mobile: null,
      image_url: '',
      search_text: '',
      ...roleColumns({}),
      deleted_at: Date.now(),
    });
    await forgetUser(trx, user);
    await raise(trx, 'user.deleted', { userId });
    await recordAudit(trx, caller, {
      action: 'user.delete',
      subjectId: userId,
      summary: `Deleted the user ${shortId(userId)}`,
      before: rolesOf(user),
    });
    return user;
  });
  await sweepMailFiles(runtime);
  await discardPicturesOf(runtime, deleted);
  return deleted;
}
