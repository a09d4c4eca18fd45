/** A buyer without an account is a user with a mobile number, and with no e-mail or password. Each number has one. */

import type { User } from '@haat/shared-contracts/users/user';
import type { Dialect } from '../../platform/database/dialect';
import { newId } from '../../platform/database/ids';
import { searchText } from '../../platform/database/search';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';
import { forgetUser } from '../audit/forget-user';
import { getUser, roleColumns, toUser, updateUser } from './users';

function findGuest(db: Db, mobile: string): Promise<Row<'users'> | undefined> {
  return db.selectFrom('users').selectAll().where('guest_mobile', '=', mobile).executeTakeFirst();
}

/** Undefined for an account. */
export async function guestMobileOf(db: Db, userId: string): Promise<string | undefined> {
  const row = await db.selectFrom('users').select('guest_mobile').where('id', '=', userId).executeTakeFirst();
  return row?.guest_mobile ?? undefined;
}

/**
 * Finds or makes the guest with these ten digits, and locks their row. The result has the name as it was given
 * here, so that typing a number never reveals the name of an earlier buyer.
 */
export async function lockGuest(
  trx: Trx,
  dialect: Dialect,
  { name, mobile }: { name: string; mobile: string },
): Promise<User> {
  const now = Date.now();
  for (;;) {
    await trx
      .insertInto('users')
      .values({
        id: newId(),
        username: name,
        guest_mobile: mobile,
        image_url: '',
        ...roleColumns({}),
        search_text: searchText(name, mobile),
        created_at: now,
        updated_at: now,
      })
      .onConflict((conflict) => conflict.column('guest_mobile').doNothing())
      .execute();
    const found = await findGuest(trx, mobile);
    if (found) await dialect.lockRows(trx, 'users', [found.id]);
    // The guest may have been deleted before the lock was taken.
    if (found && (await guestMobileOf(trx, found.id))) return { ...toUser(found), username: name };
  }
}

/** For a locked guest who has no order left. A row without their name or number stays, for the stock ledger. */
export async function removeGuest(trx: Trx, guestId: string): Promise<void> {
  await forgetUser(trx, await getUser(trx, guestId));
  await updateUser(trx, guestId, {
    username: 'Guest',
    guest_mobile: null,
    search_text: '',
    deleted_at: Date.now(),
  });
  await raise(trx, 'user.deleted', { userId: guestId });
}
