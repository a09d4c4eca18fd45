import type { Db } from '../../platform/database/tables';
import { changeTo, checkChange } from './check-change';
import { getRelease } from './live-releases';
import { LIVE_ACTIONS } from './pointers';
import type { Release } from './release';

const MAX_CHANGES_READ = 20;
/** Slow networks alone fail a few page loads in a hundred. */
const BAD_FAILURE_RATE = 0.1;

/** The bundle's releases that have been live and were not rolled back, the latest first. Those that often fail go last. */
async function candidates(db: Db, bundle: string): Promise<string[]> {
  const changes = await db
    .selectFrom('release_changes')
    .select(['action', 'release_id', 'previous_id'])
    .where('bundle', '=', bundle)
    .where('action', 'in', LIVE_ACTIONS)
    .orderBy('seq', 'desc')
    .limit(MAX_CHANGES_READ)
    .execute();
  const [wereLive, takenOut] = [new Set<string>(), new Set<string | null>()];
  for (const { action, release_id, previous_id } of changes) {
    if (release_id && !takenOut.has(release_id)) wereLive.add(release_id);
    if (action === 'rollback' || action === 'disable') takenOut.add(previous_id);
  }
  if (wereLive.size === 0) return [];
  const stored = await db
    .selectFrom('releases')
    .select(['id', 'uses', 'load_failures', 'render_failures'])
    .where('id', 'in', [...wereLive])
    .execute();
  const isBad = (row: (typeof stored)[number]): boolean =>
    row.load_failures + row.render_failures > row.uses * BAD_FAILURE_RATE;
  return [...wereLive]
    .flatMap((id) => stored.filter((row) => row.id === id))
    .sort((a, b) => Number(isBad(a)) - Number(isBad(b)))
    .map(({ id }) => id);
}

/** The release to give in place of one that failed. It must pass the gate beside the others that this browser gets. */
export async function lastGoodRelease(
  db: Db,
  failed: Release,
  releases: Release[],
): Promise<Release | undefined> {
  for (const id of await candidates(db, failed.description.name)) {
    if (id === failed.id) continue;
    const release = await getRelease(db, id);
    if ((await checkChange(db, changeTo([release]), releases)).length === 0) return release;
  }
  return undefined;
}
