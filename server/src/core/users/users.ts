import type { Roles, StaffRole } from '@haat/shared-contracts/api/access';
import { emailKey } from '@haat/shared-contracts/text/email';
import type { User } from '@haat/shared-contracts/users/user';
import { sql, type Updateable } from 'kysely';
import { newId } from '../../platform/database/ids';
import { searchText } from '../../platform/database/search';
import type { Db, Row, Tables } from '../../platform/database/tables';
import type { Flag } from '../../platform/database/tables/columns';
import { timestampsOf } from '../../platform/database/timestamps';
import { notFound } from '../../platform/errors/refusal';

export interface NewUser extends Partial<Roles> {
  id?: string;
  username: string;
  email: string;
  /** Null makes an account that nobody can log in to. */
  passwordHash: string | null;
}

export const USER_COLUMNS = [
  'id',
  'username',
  'email',
  'image_url',
  'is_admin',
  'is_super_admin',
  'staff_role',
  'created_at',
  'updated_at',
] as const;

export function toUser(row: Pick<Row<'users'>, (typeof USER_COLUMNS)[number]>): User {
  return {
    _id: row.id,
    username: row.username,
    email: row.email ?? '',
    imageUrl: row.image_url,
    isAdmin: row.is_admin === 1,
    isSuperAdmin: row.is_super_admin === 1,
    ...(row.staff_role && { staffRole: row.staff_role }),
    ...timestampsOf(row),
  };
}

export function rolesOf({ isAdmin, isSuperAdmin, staffRole }: Roles): Roles {
  return { isAdmin, isSuperAdmin, ...(staffRole && { staffRole }) };
}

/** A super admin is always an admin too, and needs no staff role. */
export function roleColumns({ isAdmin, isSuperAdmin, staffRole }: Partial<Roles>): {
  is_admin: Flag;
  is_super_admin: Flag;
  staff_role: StaffRole | null;
} {
  return {
    is_admin: isAdmin || isSuperAdmin ? 1 : 0,
    is_super_admin: isSuperAdmin ? 1 : 0,
    staff_role: isSuperAdmin ? null : (staffRole ?? null),
  };
}

/** Null when the e-mail is taken, in any letter case. */
export async function insertUser(db: Db, user: NewUser): Promise<User | null> {
  const now = Date.now();
  const row = await db
    .insertInto('users')
    .values({
      id: user.id ?? newId(),
      username: user.username,
      email: user.email,
      email_key: emailKey(user.email),
      password_hash: user.passwordHash,
      image_url: '',
      ...roleColumns(user),
      search_text: searchText(user.username, user.email),
      created_at: now,
      updated_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  return row ? toUser(row) : null;
}

export function findByEmail(db: Db, email: string): Promise<Row<'users'> | undefined> {
  return db.selectFrom('users').selectAll().where('email_key', '=', emailKey(email)).executeTakeFirst();
}

export async function getUser(db: Db, id: string, lockClause = sql``): Promise<User> {
  const row = await db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .modifyEnd(lockClause)
    .executeTakeFirst();
  if (!row) throw notFound('user');
  return toUser(row);
}

export async function updateUser(db: Db, id: string, change: Updateable<Tables['users']>): Promise<User> {
  const row = await db
    .updateTable('users')
    .set({ ...change, updated_at: Date.now() })
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw notFound('user');
  return toUser(row);
}
