import type { BundleOverview, ReleaseChange, ReleaseSummary } from '@haat/shared-contracts/releases/overview';
import { weightKb } from '@haat/shared-contracts/releases/release-file';
import type { Db } from '../../platform/database/tables';
import { getRelease } from './live-releases';
import { readPointers } from './pointers';

/** The most releases, and the most changes, listed for a bundle. Its live and canary releases are always listed. */
const MAX_LISTED = 50;

async function summaries(db: Db, bundle: string, inUse: string[]): Promise<ReleaseSummary[]> {
  const rows = await db
    .selectFrom('releases')
    .select(['id', 'created_at', 'uses', 'load_failures', 'render_failures', 'commit_hash'])
    .select((eb) =>
      eb
        .selectFrom('release_errors')
        .select(eb.fn.countAll<number>().as('count'))
        .whereRef('release_id', '=', 'releases.id')
        .as('error_groups'),
    )
    .where('bundle', '=', bundle)
    .orderBy('seq', 'desc')
    .execute();
  const shown = rows.filter(({ id }, at) => at < MAX_LISTED || inUse.includes(id));
  return Promise.all(
    shown.map(async ({ id, created_at, uses, load_failures, render_failures, commit_hash, error_groups }) => {
      const { description } = await getRelease(db, id);
      return {
        id,
        publishedAt: new Date(created_at).toISOString(),
        weightKb: weightKb(description),
        baseUrl: description.baseUrl ?? null,
        uses,
        loadFailures: load_failures,
        renderFailures: render_failures,
        commit: commit_hash,
        errorGroups: error_groups ?? 0,
      };
    }),
  );
}

async function history(db: Db, bundle: string): Promise<ReleaseChange[]> {
  const rows = await db
    .selectFrom('release_changes')
    .selectAll()
    .where('bundle', '=', bundle)
    .orderBy('seq', 'desc')
    .limit(MAX_LISTED)
    .execute();
  return rows.map(({ action, actor, release_id, previous_id, percent, created_at }) => ({
    action,
    actor,
    releaseId: release_id,
    previousId: previous_id,
    percent,
    at: new Date(created_at).toISOString(),
  }));
}

/** Every bundle that has a release, or only the one named. */
export async function listBundles(db: Db, only: string | null): Promise<BundleOverview[]> {
  const rows = await db.selectFrom('releases').select('bundle').distinct().orderBy('bundle').execute();
  const names = rows.map(({ bundle }) => bundle).filter((name) => only === null || name === only);
  return Promise.all(
    names.map(async (name) => {
      const { live_id, canary_id, canary_percent, promoted } = await readPointers(db, name);
      return {
        name,
        liveId: live_id,
        followsBuiltIn: live_id !== null && !promoted,
        canary: canary_id ? { id: canary_id, percent: canary_percent } : null,
        releases: await summaries(db, name, [live_id ?? '', canary_id ?? '']),
        history: await history(db, name),
      };
    }),
  );
}
