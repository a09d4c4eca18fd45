import { findByEmail, insertUser } from '../../core/users/users';
import type { Trx } from '../../platform/database/tables';

/** Registration and `haat admin create` take only a domain with a dot, so no person can have this address. */
const EMAIL = 'spreadsheet-import@invalid';

/** The user that products and stock entries from `haat import` are recorded under. Nobody can log in as it. */
export async function commandUserId(trx: Trx): Promise<string> {
  const id =
    (await findByEmail(trx, EMAIL))?.id ??
    (await insertUser(trx, { username: 'Spreadsheet import', email: EMAIL, passwordHash: null }))?._id;
  if (!id) throw new Error(`${EMAIL} was created twice at once`);
  return id;
}
