import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import { DAY_MS } from '../../platform/database/india-time';
import type { Trx } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { readBuiltInIds } from './built-in-ids';
import { readPointers } from './pointers';
import { fileKey } from './release';
import { removeReleaseFile } from './release-files';
import { withReleasesLocked } from './releases-lock';
import { lastMove } from './roll-back';

async function unusedSince(trx: Trx, bundle: string, time: number): Promise<string[]> {
  const { live_id, canary_id } = await readPointers(trx, bundle);
  const changes = await trx
    .selectFrom('release_changes')
    .select(['release_id', 'previous_id'])
    .where('bundle', '=', bundle)
    .where('created_at', '>', time)
    .execute();
  const rollbackTarget = (await lastMove(trx, bundle))?.previous_id;
  const kept = new Set([
    live_id,
    canary_id,
    rollbackTarget,
    ...(await readBuiltInIds(trx)),
    ...changes.flatMap((change) => [change.release_id, change.previous_id]),
  ]);
  const old = await trx
    .selectFrom('releases')
    .select('id')
    .where('bundle', '=', bundle)
    .where('created_at', '<=', time)
    .where('last_used_at', '<=', time)
    .execute();
  return old.map(({ id }) => id).filter((id) => !kept.has(id));
}

async function fileNames(trx: Trx, bundle: string): Promise<string[]> {
  const rows = await trx
    .selectFrom('release_files')
    .select('name')
    .distinct()
    .where('bundle', '=', bundle)
    .execute();
  return rows.map(({ name }) => name);
}

/** Removes the releases that no browser has used for that many days, and the files that only they had. */
export async function prune(
  runtime: Runtime,
  bundle: string,
  days: number,
  actor: AuditActor,
): Promise<string[]> {
  const { ids, names } = await withReleasesLocked(runtime, async (trx) => {
    const unused = await unusedSince(trx, bundle, Date.now() - days * DAY_MS);
    const before = await fileNames(trx, bundle);
    for (const id of unused) await trx.deleteFrom('releases').where('id', '=', id).execute();
    await recordAudit(trx, actor, {
      action: 'release.prune',
      subjectId: bundle,
      summary: `Pruned the releases of ${bundle}: ${unused.length} removed`,
      after: { daysUnused: days, removed: unused },
    });
    return { ids: unused, names: before };
  });
  // The rows are deleted first, so a crash here leaves unused files, never a release with files missing.
  await withReleasesLocked(runtime, async (trx) => {
    const needed = new Set(await fileNames(trx, bundle));
    await Promise.all(
      names
        .filter((name) => !needed.has(name))
        .map((name) => removeReleaseFile(runtime.files, fileKey(bundle, name))),
    );
  });
  return ids;
}
