import { categorySlug, PATHS } from '@haat/shared-contracts/paths';
import type { Finding } from '@haat/shared-contracts/releases/overview';
import type { Db } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { filesMatchTheirHashes } from './gate/files-match-their-hashes';
import { runGate, type Change } from './gate/gate';
import { hostedReader } from './hosted-files';
import { readLiveReleases } from './live-releases';
import type { BuildReader, Release } from './release';
import { storedReader } from './release-files';

export function changeTo(releases: Release[]): Change {
  return new Map(releases.map((release) => [release.description.name, release]));
}

/** The gate's findings against the shop as it stands, or against the releases that one browser gets. */
export async function checkChange(db: Db, change: Change, releases?: Release[]): Promise<Finding[]> {
  const categories = await db.selectFrom('categories').select('name').execute();
  const listingPaths = categories.map(({ name }) => PATHS.listing.replace(/:\w+/, () => categorySlug(name)));
  return runGate(
    releases ? { live: releases, canaries: [] } : await readLiveReleases(db),
    change,
    listingPaths,
  );
}

export function publishedReader(runtime: Runtime, release: Release): BuildReader {
  const { baseUrl } = release.description;
  return baseUrl ? hostedReader(runtime.settings, baseUrl) : storedReader(runtime.files, release);
}

/** The gate's findings on a published release's files, as browsers would get them now. */
export function checkPublishedFiles(runtime: Runtime, release: Release): Promise<Finding[]> {
  return filesMatchTheirHashes(release, publishedReader(runtime, release));
}
