/** A user who has any address has exactly one default. Every write needs the user's row to be locked. */

import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { LIMITS } from '@haat/shared-contracts/limits';
import { newId } from '../../platform/database/ids';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { notFound, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';

type AddressRow = Row<'addresses'>;
type FieldColumns = Omit<AddressRow, 'id' | 'user_id' | 'is_default' | 'created_at'>;

function toAddress(row: AddressRow): Address {
  const { name, mobile, flat, landmark, street, city, state, country } = row;
  return { _id: row.id, name, mobile, flat, landmark, street, city, state, country, pinCode: row.pin_code };
}

function columnsOf({ pinCode, ...fields }: AddressFields): FieldColumns {
  return { ...fields, pin_code: pinCode };
}

/** The default address, or the one with this id. Another user's address is not found. */
export async function findAddress(db: Db, userId: string, id?: string): Promise<Address | null> {
  const own = db.selectFrom('addresses').selectAll().where('user_id', '=', userId);
  const row = await (id ? own.where('id', '=', id) : own.where('is_default', '=', 1)).executeTakeFirst();
  return row ? toAddress(row) : null;
}

/** The default comes first, and then the newest. */
export async function listAddresses(db: Db, userId: string): Promise<Address[]> {
  const rows = await db
    .selectFrom('addresses')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('is_default', 'desc')
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
  return rows.map(toAddress);
}

async function insertAddress(
  db: Db,
  userId: string,
  fields: AddressFields,
  isDefault: boolean,
): Promise<Address> {
  const row = await db
    .insertInto('addresses')
    .values({
      id: newId(),
      user_id: userId,
      ...columnsOf(fields),
      is_default: isDefault ? 1 : 0,
      created_at: Date.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return toAddress(row);
}

async function overwriteAddress(db: Db, id: string, fields: AddressFields): Promise<Address> {
  const update = db.updateTable('addresses').set(columnsOf(fields)).where('id', '=', id);
  return toAddress(await update.returningAll().executeTakeFirstOrThrow());
}

/** Replaces the default address, if there is one. */
export async function saveAddress(db: Db, userId: string, fields: AddressFields): Promise<Address> {
  const current = await findAddress(db, userId);
  return current ? overwriteAddress(db, current._id, fields) : insertAddress(db, userId, fields, true);
}

/** The first address becomes the default. One that is already saved is returned, and not saved twice. */
export async function addAddress(trx: Trx, userId: string, fields: AddressFields): Promise<Address> {
  const saved = await listAddresses(trx, userId);
  const names = Object.keys(fields) as (keyof AddressFields)[];
  const same = saved.find((address) => names.every((name) => address[name] === fields[name]));
  if (same) return same;
  if (saved.length >= LIMITS.addresses) {
    throw new Refusal(409, `You can keep at most ${LIMITS.addresses} addresses. Delete one in your profile.`);
  }
  return insertAddress(trx, userId, fields, saved.length === 0);
}

async function requireOwnAddress(trx: Trx, userId: string, id: string, basedOn?: BasedOn): Promise<Address> {
  const address = await findAddress(trx, userId, id);
  if (!address) throw notFound('address');
  requireUnchanged(basedOn, address, 'address');
  return address;
}

export async function updateAddress(
  trx: Trx,
  userId: string,
  id: string,
  fields: AddressFields,
  basedOn?: BasedOn,
): Promise<Address> {
  await requireOwnAddress(trx, userId, id, basedOn);
  return overwriteAddress(trx, id, fields);
}

export async function makeDefault(trx: Trx, userId: string, id: string, basedOn?: BasedOn): Promise<Address> {
  const address = await requireOwnAddress(trx, userId, id, basedOn);
  await trx.updateTable('addresses').set({ is_default: 0 }).where('user_id', '=', userId).execute();
  await trx.updateTable('addresses').set({ is_default: 1 }).where('id', '=', id).execute();
  return address;
}

/** If it was the default, the newest of the others takes its place. */
export async function deleteAddress(trx: Trx, userId: string, id: string, basedOn?: BasedOn): Promise<void> {
  await requireOwnAddress(trx, userId, id, basedOn);
  await trx.deleteFrom('addresses').where('id', '=', id).execute();
  const [first] = await listAddresses(trx, userId);
  if (first) await makeDefault(trx, userId, first._id);
}
