/** The feed that tells every process which products have changed. Writers only add rows, so none waits for another. */

import { sql } from 'kysely';
import type { Horizon } from '../../platform/database/commits';
import type { Db, Trx } from '../../platform/database/tables';
import { sendWithNext } from '../../platform/database/send-with-next';
import type { Runtime } from '../../platform/runtime/runtime';

export type Changed = ReadonlySet<string> | 'all';

const MAX_IDS = 5_000;
/** A serving process reads the feed at least once a minute. One that has fallen further behind starts afresh. */
const KEPT_MS = 10 * 60_000;

/** `all` stands for a change to many products. A failure may be thrown by the next statement. */
export async function markChanged(trx: Trx, productIds: readonly string[] | 'all'): Promise<void> {
  if (productIds.length === 0) return;
  const listed = productIds === 'all' || productIds.length > MAX_IDS ? null : productIds.join();
  await sendWithNext(
    trx.insertInto('product_changes').values({ product_ids: listed, created_at: Date.now() }),
  );
}

/** Every transaction with a lower id had ended. */
function oldestUnseen({ next, open }: Horizon): number {
  return Math.min(next, ...open);
}

/** Reads, in one query, the rows committed between two snapshots and the feed's oldest transaction. */
async function readBetween(
  db: Db,
  before: Horizon,
  now: Horizon,
): Promise<{ lists: (string | null)[]; first: number | undefined }> {
  const feed = db.selectFrom('product_changes');
  const entries = feed.select(['writer', 'product_ids']);
  const ended = before.open.filter((writer) => !now.open.includes(writer));
  let query = entries
    .where('writer', '>=', before.next)
    .where('writer', '<', now.next)
    .unionAll(feed.select((eb) => [eb.fn.min('writer').as('writer'), sql<string>`''`.as('product_ids')]));
  if (ended.length > 0) query = query.unionAll(entries.where('writer', 'in', ended));
  const rows = await query.execute();
  return {
    lists: rows.map((row) => row.product_ids).filter((list) => list !== ''),
    first: rows.find((row) => row.product_ids === '')?.writer,
  };
}

/** Each call returns what has changed since the one before, and the first returns `all`. Calls must not overlap. */
export function followChanges({ db, dialect }: Runtime): () => Promise<Changed> {
  let seen: Horizon | undefined;
  let seenFirst: number | undefined;
  return async () => {
    const now = await dialect.commits.horizon(db);
    if (seen?.next === now.next && seen.open.join() === now.open.join()) return new Set();
    const { lists, first } = await readBetween(db, seen ?? now, now);
    // The oldest rows are pruned first, so nothing was missed if the oldest remaining row has been seen.
    const missed =
      !seen || now.next < seen.next || (first !== seenFirst && (first ?? 0) >= oldestUnseen(seen));
    seen = now;
    seenFirst = first;
    return missed || lists.includes(null) ? 'all' : new Set(lists.flatMap((list) => list?.split(',') ?? []));
  };
}

/** Deletes old rows, except the newest of them and any that is newer than an open transaction. */
export async function pruneChanges(
  { db, dialect }: Runtime,
  keptSince = Date.now() - KEPT_MS,
): Promise<void> {
  const settled = oldestUnseen(await dialect.commits.horizon(db));
  const writers = db.selectFrom('product_changes').select('writer').limit(1);
  const recent = await writers.where('created_at', '>=', keptSince).orderBy('writer').executeTakeFirst();
  const last = await writers
    .where('writer', '<', Math.min(settled, recent?.writer ?? settled))
    .orderBy('writer', 'desc')
    .executeTakeFirst();
  // Checking first saves an idle shop a write each minute.
  if (last && (await writers.where('writer', '<', last.writer).executeTakeFirst())) {
    await db.deleteFrom('product_changes').where('writer', '<', last.writer).execute();
  }
}
