/** The audit log says that a note was added or deleted, and never holds its text, which must leave with the buyer. */

import { shortId } from '@haat/shared-contracts/api/ids';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { BuyerNote } from '@haat/shared-contracts/buyers/buyer';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { withUser } from '../../core/users/accounts';
import { countOf } from '../../platform/database/count';
import { newId } from '../../platform/database/ids';
import type { Db } from '../../platform/database/tables';
import { notFound, Refusal } from '../../platform/errors/refusal';
import type { Listeners } from '../../platform/events/domain-events';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';

const MAX_NOTES = 100;

/** Newest first. */
export async function notesOn(db: Db, buyerId: string): Promise<BuyerNote[]> {
  const rows = await db
    .selectFrom('buyer_notes')
    .innerJoin('users', 'users.id', 'author_id')
    .selectAll('buyer_notes')
    .select('username')
    .where('buyer_id', '=', buyerId)
    .orderBy('buyer_notes.seq', 'desc')
    .execute();
  return rows.map(({ id, text, username, created_at }) => ({
    _id: id,
    text,
    by: username,
    createdAt: new Date(created_at).toISOString(),
  }));
}

/** Returns the note's id. */
export function addNote(runtime: Runtime, buyerId: string, text: string, author: UserName): Promise<string> {
  return withUser(runtime, buyerId, async (trx) => {
    if ((await countOf(trx.selectFrom('buyer_notes').where('buyer_id', '=', buyerId))) >= MAX_NOTES) {
      throw new Refusal(409, `A buyer can have at most ${MAX_NOTES} notes. Delete an old one first`);
    }
    const id = newId();
    await trx
      .insertInto('buyer_notes')
      .values({ id, buyer_id: buyerId, author_id: author._id, text, created_at: Date.now() })
      .execute();
    await recordAudit(trx, author, {
      action: 'user.note-add',
      subjectId: buyerId,
      summary: `Added a note on the buyer ${shortId(buyerId)}`,
    });
    return id;
  });
}

export function deleteNote({ db }: Runtime, id: string, actor: UserName, basedOn?: BasedOn): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const note = await trx.deleteFrom('buyer_notes').where('id', '=', id).returningAll().executeTakeFirst();
    if (!note) throw notFound('note');
    requireUnchanged(basedOn, { text: note.text }, 'note');
    await recordAudit(trx, actor, {
      action: 'user.note-delete',
      subjectId: note.buyer_id,
      summary: `Deleted a note on the buyer ${shortId(note.buyer_id)}`,
    });
  });
}

export const buyerNoteListeners: Listeners = {
  'user.deleted': (trx, { userId }) => trx.deleteFrom('buyer_notes').where('buyer_id', '=', userId).execute(),
  async 'orders.claimed'(trx, { guestId, userId, guestRemoved }) {
    if (!guestRemoved) return;
    await trx.updateTable('buyer_notes').set({ buyer_id: userId }).where('buyer_id', '=', guestId).execute();
  },
};
