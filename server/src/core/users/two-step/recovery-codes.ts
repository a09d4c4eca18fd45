import { randomInt } from 'node:crypto';
import { countOf } from '../../../platform/database/count';
import type { Db, Trx } from '../../../platform/database/tables';
import { tokenHash } from '../../../platform/database/token-hash';

const CODES = 8;
/** Without the characters that look like others: 0, 1, i, l and o. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

function fourCharacters(): string {
  return Array.from({ length: 4 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

function hashOf(code: string): string {
  return tokenHash(code.toLowerCase().replaceAll('-', ''));
}

/** Only their hashes are stored, so they can be shown only once. */
export async function replaceRecoveryCodes(trx: Trx, userId: string): Promise<string[]> {
  const codes = Array.from({ length: CODES }, () => Array.from({ length: 4 }, fourCharacters).join('-'));
  await trx.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
  await trx
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ user_id: userId, code_hash: hashOf(code) })))
    .execute();
  return codes;
}

/** False if the user has no such code. */
export async function spendRecoveryCode(trx: Trx, userId: string, code: string): Promise<boolean> {
  const { numDeletedRows } = await trx
    .deleteFrom('recovery_codes')
    .where('user_id', '=', userId)
    .where('code_hash', '=', hashOf(code))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export function countRecoveryCodes(db: Db, userId: string): Promise<number> {
  return countOf(db.selectFrom('recovery_codes').where('user_id', '=', userId));
}
