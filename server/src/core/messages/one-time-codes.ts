import { CODE_LENGTH, CODE_MINUTES } from '@haat/shared-contracts/guests/one-time-code';
import { randomInt } from 'node:crypto';
import { newId } from '../../platform/database/ids';
import type { Db } from '../../platform/database/tables';
import { tokenHash } from '../../platform/database/token-hash';

const MAX_TRIES = 5;

export const WRONG_CODE = 'That code is wrong or has expired. Check it, or ask for a new one';

/** What a code proves. A code for one subject is of no use for another. */
export type CodeSubject = ['order', mobile: string] | ['claim', userId: string, mobileOrEmail: string];

function hashOf(subject: CodeSubject, code = ''): string {
  return tokenHash(JSON.stringify([...subject, code]));
}

/** Earlier codes stay valid, since messages can arrive out of order. `withdraw` cancels one that could not be sent. */
export async function createCode(
  db: Db,
  subject: CodeSubject,
): Promise<{ code: string; withdraw: () => Promise<unknown> }> {
  const [id, now] = [newId(), Date.now()];
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  await db.deleteFrom('one_time_codes').where('expires_at', '<=', now).execute();
  await db
    .insertInto('one_time_codes')
    .values({
      id,
      subject_hash: hashOf(subject),
      code_hash: hashOf(subject, code),
      tries: 0,
      expires_at: now + CODE_MINUTES * 60_000,
    })
    .execute();
  return { code, withdraw: () => db.deleteFrom('one_time_codes').where('id', '=', id).execute() };
}

/**
 * Returns the id of the code that matches. One statement counts a wrong try against each live code, so parallel
 * guesses cannot pass the limit. Call it outside a transaction that a refusal would undo.
 */
export async function tryCode(db: Db, subject: CodeSubject, code: string): Promise<string | undefined> {
  const hash = hashOf(subject, code);
  const live = await db
    .updateTable('one_time_codes')
    .set((eb) => ({
      tries: eb
        .case()
        .when('code_hash', '=', hash)
        .then(eb.ref('tries'))
        .else(eb('tries', '+', 1))
        .end(),
    }))
    .where('subject_hash', '=', hashOf(subject))
    .where('expires_at', '>', Date.now())
    .where('tries', '<', MAX_TRIES)
    .returning(['id', 'code_hash'])
    .execute();
  return live.find((row) => row.code_hash === hash)?.id;
}

/** False if there is no such code, or another request has used it. */
export async function useCode(db: Db, id: string | undefined): Promise<boolean> {
  if (!id) return false;
  return (await db.deleteFrom('one_time_codes').where('id', '=', id).returning('id').execute()).length > 0;
}
