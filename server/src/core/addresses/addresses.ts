import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { newId } from '../../platform/database/ids';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { notFound } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';

function toAddress(row: Row<'addresses'>): Address {
  const { name, mobile, flat, landmark, street, city, state, country } = row;
  return { _id: row.id, name, mobile, flat, landmark, street, city, state, country, pinCode: row.pin_code };
}

function columnsOf({ pinCode, ...fields }: AddressFields): Omit<Row<'addresses'>, 'id' | 'user_id'> {
  return { ...fields, pin_code: pinCode };
}

export async function findAddress(db: Db, userId: string): Promise<Address | null> {
  const row = await db.selectFrom('addresses').selectAll().where('user_id', '=', userId).executeTakeFirst();
  return row ? toAddress(row) : null;
}

/** A user has one address, so a second replaces the first. */
export async function saveAddress(db: Db, userId: string, fields: AddressFields): Promise<Address> {
  const row = await db
    .insertInto('addresses')
    .values({ id: newId(), user_id: userId, ...columnsOf(fields) })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(columnsOf(fields)))
    .returningAll()
    .executeTakeFirstOrThrow();
  return toAddress(row);
}

/** The user's row must be locked. Another user's address gives a 404. */
async function requireOwnAddress(trx: Trx, userId: string, id: string, basedOn?: BasedOn): Promise<void> {
  const address = await findAddress(trx, userId);
  if (address?._id !== id) throw notFound('address');
  requireUnchanged(basedOn, address, 'address');
}

export async function updateAddress(
  trx: Trx,
  userId: string,
  id: string,
  fields: AddressFields,
  basedOn?: BasedOn,
): Promise<Address> {
  await requireOwnAddress(trx, userId, id, basedOn);
  return saveAddress(trx, userId, fields);
}

export async function deleteAddress(trx: Trx, userId: string, id: string, basedOn?: BasedOn): Promise<void> {
  await requireOwnAddress(trx, userId, id, basedOn);
  await trx.deleteFrom('addresses').where('id', '=', id).execute();
}
