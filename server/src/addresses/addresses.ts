import type { Address, AddressFields } from '@haat/shared-contracts/entities';
import { newId } from '../database/ids';
import type { Db, Row } from '../database/tables';
import { notFound } from '../http/refusal';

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

/** Another person's address is as good as absent, here and below. */
export async function updateAddress(
  db: Db,
  userId: string,
  id: string,
  fields: AddressFields,
): Promise<Address> {
  const row = await db
    .updateTable('addresses')
    .set(columnsOf(fields))
    .where((where) => where.and({ id, user_id: userId }))
    .returningAll()
    .executeTakeFirst();
  if (!row) throw notFound('address');
  return toAddress(row);
}

export async function deleteAddress(db: Db, userId: string, id: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('addresses')
    .where((where) => where.and({ id, user_id: userId }))
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) throw notFound('address');
}
