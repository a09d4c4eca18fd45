import type { User } from '@haat/shared-contracts/entities';
import { shortId } from '@haat/shared-contracts/ids';
import type { RolesInput } from '@haat/shared-contracts/schemas/user';
import { forgetUser } from '../audit/forget-user';
import { recordAudit } from '../audit/record-audit';
import type { Trx } from '../database/tables';
import { forgetBuyer } from '../fulfilment/buyer-records';
import { invalid, Refusal } from '../http/refusal';
import { removeUnusedPicture } from '../media/pictures';
import { markChanged } from '../search/changes';
import type { Shop } from '../shop/shop';
import { endSessionsOf, type Caller } from './sessions';
import { getUser, roleColumns, rolesOf, updateUser } from './users';

/** The caller is still a super admin under the lock and is not the target, so one always remains. */
async function manage(
  shop: Shop,
  caller: Caller,
  userId: string,
  work: (trx: Trx, user: User) => Promise<User>,
): Promise<User> {
  if (userId === caller._id) throw new Refusal(403, 'You cannot change or delete your own account here');
  return shop.db.transaction().execute(async (trx) => {
    await shop.dialect.lock(trx, 'roles');
    const now = await trx
      .selectFrom('users')
      .select('is_super_admin')
      .where('id', '=', caller._id)
      .executeTakeFirst();
    if (!now?.is_super_admin) throw new Refusal(403, 'You are not authorized to access this.');
    await shop.dialect.lockRows(trx, 'users', [userId]);
    return work(trx, await getUser(trx, userId));
  });
}

export async function changeRoles(
  shop: Shop,
  caller: Caller,
  userId: string,
  roles: RolesInput,
): Promise<User> {
  if (roles.isAdmin === undefined && roles.isSuperAdmin === undefined) {
    throw invalid('isAdmin', 'Is Admin or Is Super Admin is required');
  }
  return manage(shop, caller, userId, async (trx, user) => {
    const isAdmin = roles.isAdmin ?? user.isAdmin;
    const isSuperAdmin = roles.isSuperAdmin ?? (isAdmin && user.isSuperAdmin);
    const changed = await updateUser(trx, userId, roleColumns({ isAdmin, isSuperAdmin }));
    await recordAudit(trx, caller, {
      action: 'user.roles',
      subjectId: userId,
      summary: `Set the roles of ${user.username}`,
      before: rolesOf(user),
      after: rolesOf(changed),
    });
    return changed;
  });
}

/** A nameless row stays for orders, products and the ledger to refer to. Orders keep their own copies. */
export async function deleteUser(shop: Shop, caller: Caller, userId: string): Promise<User> {
  const deleted = await manage(shop, caller, userId, async (trx, user) => {
    await endSessionsOf(trx, userId);
    for (const table of ['addresses', 'carts', 'wishlist'] as const) {
      await trx.deleteFrom(table).where('user_id', '=', userId).execute();
    }
    await updateUser(trx, userId, {
      username: 'Deleted user',
      email: null,
      email_key: null,
      password_hash: null,
      image_url: '',
      search_text: '',
      ...roleColumns({}),
      deleted_at: Date.now(),
    });
    await forgetBuyer(trx, userId);
    await forgetUser(trx, user);
    // Products show their creator's name.
    const own = await trx.selectFrom('products').select('id').where('created_by', '=', userId).execute();
    await markChanged(
      trx,
      own.map(({ id }) => id),
    );
    await recordAudit(trx, caller, {
      action: 'user.delete',
      subjectId: userId,
      summary: `Deleted the user ${shortId(userId)}`,
      before: rolesOf(user),
    });
    return user;
  });
  await removeUnusedPicture(shop, deleted.imageUrl);
  return deleted;
}
