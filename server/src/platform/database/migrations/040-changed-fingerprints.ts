import { sql } from 'kysely';
import { createHash } from 'node:crypto';
import type { Db } from '../tables';

async function fillChangedFingerprints(db: Db): Promise<void> {
  const changed = await db
    .selectFrom('order_changes')
    .select('order_id')
    .distinct()
    .where('detail', 'like', '{"itemsChanged"%')
    .execute();
  for (const { order_id: id } of changed) {
    const lines = await db
      .selectFrom('order_lines')
      .select(['variant_id', 'count'])
      .where('order_id', '=', id)
      .execute();
    // A copy of `fingerprintOf`, because a released migration must not change.
    const parts = lines.map(({ variant_id, count }) => `${variant_id}x${count}`).sort();
    const fingerprint = createHash('sha256').update(parts.join()).digest('base64url');
    await db.updateTable('orders').set({ changed_fingerprint: fingerprint }).where('id', '=', id).execute();
  }
}

export function changedFingerprints(): { execute(db: Db): Promise<unknown> }[] {
  return [
    sql`alter table orders add column changed_fingerprint text`,
    { execute: fillChangedFingerprints },
    sql`create index orders_by_goods on orders (mobile_key, (coalesce(changed_fingerprint, fingerprint)), created_at)`,
  ];
}
