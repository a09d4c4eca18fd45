import type { Trx } from '../../platform/database/tables';
import { findByEmail, insertUser } from '../../core/users/users';

/** Registration and `haat admin create` take only a domain with a dot, so it is nobody's. */
const EMAIL = 'spreadsheet-import@invalid';

/** Products and the ledger name a user, and a command has none. Nobody can log in as this one. */
export async function commandUserId(trx: Trx): Promise<string> {
  const id =
    (await findByEmail(trx, EMAIL))?.id ??
    (await insertUser(trx, { username: 'Spreadsheet import', email: EMAIL, passwordHash: null }))?._id;
  if (!id) throw new Error(`${EMAIL} was created twice at once`);
  return id;
}
