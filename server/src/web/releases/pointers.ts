import type { ReleaseAction } from '@haat/shared-contracts/releases/overview';
import { actorName, recordAudit, type AuditActor, type AuditEntry } from '../../core/audit/record-audit';
import type { Db, Row, Trx } from '../../platform/database/tables';

/** Which of a bundle's releases is live, and which is its canary. */
export type Pointers = Omit<Row<'bundles'>, 'name'>;

export const NO_CANARY = { canary_id: null, canary_percent: 0 } as const;

/** The actions that set the live release. The others change only the canary. */
export const LIVE_ACTIONS: ReleaseAction[] = ['built-in', 'promote', 'rollback', 'disable'];

export async function readPointers(db: Db, bundle: string): Promise<Pointers> {
  const row = await db
    .selectFrom('bundles')
    .select(['live_id', 'canary_id', 'canary_percent', 'promoted'])
    .where('name', '=', bundle)
    .executeTakeFirst();
  return row ?? { live_id: null, ...NO_CANARY, promoted: 0 };
}

function auditValues({ live_id, canary_id, canary_percent }: Pointers): object {
  return { live: live_id, canary: canary_id, canaryPercent: canary_percent };
}

function auditEntry(
  bundle: string,
  action: Exclude<ReleaseAction, 'built-in'>,
  before: Pointers,
  after: Pointers,
): AuditEntry {
  const summaries = {
    promote: `Made ${bundle} ${after.live_id} live`,
    canary: `Sent ${bundle} ${after.canary_id} to ${after.canary_percent}% of browsers`,
    withdraw: `Withdrew the canary ${bundle} ${before.canary_id}`,
    rollback: `Rolled ${bundle} back to ${after.live_id ?? 'no release'}`,
    disable: `Took ${bundle} out of the shop`,
  };
  return {
    action: `release.${action}`,
    subjectId: bundle,
    summary: summaries[action],
    before: auditValues(before),
    after: auditValues(after),
  };
}

interface ChangeRecord {
  action: ReleaseAction;
  actor: AuditActor;
  release_id: string | null;
  previous_id: string | null;
  percent?: number;
}

/** Moves a bundle's pointers and records it. The caller holds the `releases` lock. */
export async function movePointers(
  trx: Trx,
  bundle: string,
  pointers: Pointers,
  record: ChangeRecord,
): Promise<void> {
  // No person makes a built-in build live, so it is not audited.
  if (record.action !== 'built-in') {
    const before = await readPointers(trx, bundle);
    await recordAudit(trx, record.actor, auditEntry(bundle, record.action, before, pointers));
  }
  await trx
    .insertInto('bundles')
    .values({ name: bundle, ...pointers })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(pointers))
    .execute();
  await trx
    .insertInto('release_changes')
    .values({ bundle, percent: null, ...record, actor: actorName(record.actor), created_at: Date.now() })
    .execute();
}
