import type { ReleaseFile } from '@haat/shared-contracts/releases/release-file';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Release } from './release';

/** What browsers are getting now. */
export interface LiveReleases {
  live: Release[];
  canaries: { release: Release; percent: number }[];
}

/** An id is the hash of its description, so an entry can never be stale. */
const descriptions = new LRUCache<string, ReleaseFile>({ max: 500 });

/** For an id that a row in the database refers to. */
export async function getRelease(db: Db, id: string): Promise<Release> {
  let description = descriptions.get(id);
  if (!description) {
    const row = await db
      .selectFrom('releases')
      .select('description')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    description = JSON.parse(row.description) as ReleaseFile;
    descriptions.set(id, description);
  }
  return { id, description };
}

/** Undefined if it was never published, or has been pruned. */
export async function findRelease(db: Db, id: string): Promise<Release | undefined> {
  const row = await db.selectFrom('releases').select('id').where('id', '=', id).executeTakeFirst();
  return row && getRelease(db, id);
}

export async function requireRelease(db: Db, bundle: string, id: string): Promise<Release> {
  const release = await findRelease(db, id);
  if (release?.description.name !== bundle)
    throw new Refusal(404, `${bundle} has no release ${id}. Publish it first.`);
  return release;
}

/** One statement reads the pointers on every call, so each process sees a change at once, and whole. */
export async function readLiveReleases(db: Db): Promise<LiveReleases> {
  const pointers = await db.selectFrom('bundles').selectAll().orderBy('name').execute();
  const current: LiveReleases = { live: [], canaries: [] };
  for (const { live_id, canary_id, canary_percent } of pointers) {
    if (live_id) current.live.push(await getRelease(db, live_id));
    if (canary_id)
      current.canaries.push({ release: await getRelease(db, canary_id), percent: canary_percent });
  }
  return current;
}

export async function livePagePaths(db: Db): Promise<string[]> {
  const { live, canaries } = await readLiveReleases(db);
  const releases = [...live, ...canaries.map(({ release }) => release)];
  return releases.flatMap(({ description }) => description.routes.map(({ path }) => path));
}
