import type { Trx } from '../database/tables';
import { isDemoShop } from '../shop/found-shop';
import type { Shop } from '../shop/shop';
import { generatePassword, hashPassword } from './passwords';
import { endSessionsOf } from './sessions';
import { findByEmail, insertUser, roleColumns, updateUser } from './users';

const DEFAULT_EMAIL = 'owner@haat.example';

export interface Login {
  email: string;
  password: string;
}

/** An account that exists keeps its data, takes the password and is logged out everywhere. */
export async function grantSuperAdmin(trx: Trx, { email, password }: Login): Promise<'created' | 'restored'> {
  const passwordHash = await hashPassword(password);
  const existing = await findByEmail(trx, email);
  if (!existing) {
    await insertUser(trx, { username: 'Shop Owner', email, passwordHash, isSuperAdmin: true });
    return 'created';
  }
  await updateUser(trx, existing.id, { password_hash: passwordHash, ...roleColumns({ isSuperAdmin: true }) });
  await endSessionsOf(trx, existing.id);
  return 'restored';
}

/** Gives a shop its first super admin, and a demo shop the one that the settings name. Null if none was needed. */
export function ensureSuperAdmin(shop: Shop): Promise<Login | null> {
  const { adminEmail, adminPassword } = shop.settings;
  const login = { email: adminEmail ?? DEFAULT_EMAIL, password: adminPassword ?? generatePassword() };
  return shop.db.transaction().execute(async (trx) => {
    await shop.dialect.lock(trx, 'roles');
    const anyone = await trx
      .selectFrom('users')
      .select('id')
      .where('is_super_admin', '=', 1)
      .limit(1)
      .executeTakeFirst();
    const askedFor =
      (adminEmail ?? adminPassword) && (await isDemoShop(trx)) && !(await findByEmail(trx, login.email));
    if (anyone && !askedFor) return null;
    await grantSuperAdmin(trx, login);
    return login;
  });
}
