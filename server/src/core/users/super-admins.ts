import type { User } from '@haat/shared-contracts/users/user';
import type { Trx } from '../../platform/database/tables';
import { notFound } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { recordAudit } from '../audit/record-audit';
import { isDemoShop } from '../settings/shop-kind';
import { generatePassword, hashPassword } from './passwords';
import { setPassword } from './set-password';
import { findByEmail, insertUser, roleColumns, rolesOf, toUser, updateUser } from './users';

const DEFAULT_EMAIL = 'owner@haat.example';

export interface Login {
  email: string;
  password: string;
}

interface Grant {
  user: User;
  /** The account before the change, if it existed. */
  previous?: User;
}

/** An account that exists keeps its data, takes the password and is logged out everywhere. */
async function grantSuperAdmin(trx: Trx, { email, password }: Login): Promise<Grant> {
  const passwordHash = await hashPassword(password);
  const created = await insertUser(trx, { username: 'Shop Owner', email, passwordHash, isSuperAdmin: true });
  if (created) return { user: created };
  const existing = await findByEmail(trx, email);
  if (!existing) throw notFound('user');
  await setPassword(trx, existing.id, passwordHash);
  const user = await updateUser(trx, existing.id, roleColumns({ isSuperAdmin: true }));
  return { user, previous: toUser(existing) };
}

/** What `haat admin create` does. */
export function createSuperAdmin(runtime: Runtime, login: Login): Promise<'created' | 'restored'> {
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lock(trx, 'roles');
    const { user, previous } = await grantSuperAdmin(trx, login);
    await recordAudit(trx, 'haat admin create', {
      action: previous ? 'user.restore' : 'user.create',
      subjectId: user._id,
      summary: `Made ${user.username} a super admin${previous ? ', with a new password' : ''}`,
      before: previous && { email: previous.email, ...rolesOf(previous) },
      after: { email: user.email, ...rolesOf(user) },
    });
    return previous ? 'restored' : 'created';
  });
}

/** Gives a shop its first super admin, and a demo shop the one that the settings name. Null if none was needed. */
export function ensureSuperAdmin(runtime: Runtime): Promise<Login | null> {
  const { adminEmail, adminPassword } = runtime.settings;
  const login = { email: adminEmail ?? DEFAULT_EMAIL, password: adminPassword ?? generatePassword() };
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lock(trx, 'roles');
    const existing = await trx
      .selectFrom('users')
      .select('id')
      .where('is_super_admin', '=', 1)
      .limit(1)
      .executeTakeFirst();
    const demoNeedsAdmin =
      (adminEmail ?? adminPassword) && (await isDemoShop(trx)) && !(await findByEmail(trx, login.email));
    if (existing && !demoNeedsAdmin) return null;
    await grantSuperAdmin(trx, login);
    return login;
  });
}
