import { categorySlug, PATHS } from '@haat/shared-contracts/paths';
import type { Finding } from '@haat/shared-contracts/releases/overview';
import type { Db } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { filesMatchTheirHashes } from './gate/files-match-their-hashes';
import { runGate, type Change } from './gate/gate';
import { hostedReader } from './hosted-files';
import { readLiveReleases } from './live-releases';
import type { Release } from './release';
import { storedReader } from './release-files';

export function changeTo(releases: Release[]): Change {
  return new Map(releases.map((release) => [release.description.name, release]));
}

/** The gate's findings against the shop as it stands. */
export async function checkChange(db: Db, change: Change): Promise<Finding[]> {
  const categories = await db.selectFrom('categories').select('name').execute();
  const listingPaths = categories.map(({ name }) => PATHS.listing.replace(/:\w+/, () => categorySlug(name)));
  return runGate(await readLiveReleases(db), change, listingPaths);
}

/** The gate's findings on a published release's files, as browsers would get them now. */
export function checkPublishedFiles(runtime: Runtime, release: Release): Promise<Finding[]> {
  const { baseUrl } = release.description;
  const read = baseUrl ? hostedReader(runtime.settings, baseUrl) : storedReader(runtime.files, release);
  return filesMatchTheirHashes(release, read);
}
