import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { RELEASE_FILE, SHELL } from '@haat/shared-contracts/releases/release-file';
import { readIfThere } from '../files/folder-store';
import { causeOf } from '../shop/operator-error';
import type { Shop } from '../shop/shop';
import { changeTo, checkChange } from './check-change';
import { listFindings } from './gate/gate';
import { movePointers, readPointers } from './live-releases';
import { NO_CANARY } from './promote';
import { registerRelease } from './register-release';
import { releaseIdOf, type Release } from './release';
import { parseReleaseFile } from './release-schema';
import { withReleasesLocked } from './releases-lock';

type Warn = (message: string) => void;

async function registerBuild(shop: Shop, dist: string): Promise<Release | undefined> {
  const read = (file: string): Promise<Buffer | null> => readIfThere(path.join(dist, file));
  const releaseJson = (await read(RELEASE_FILE))?.toString();
  if (!releaseJson) return undefined;
  const release = { id: releaseIdOf(releaseJson), description: parseReleaseFile(releaseJson) };
  // Also when it is known already, which puts back any file that the store has lost.
  await registerRelease(shop, { release, releaseJson, read });
  return release;
}

async function registerBuilds(shop: Shop, packageRoot: string, warn: Warn): Promise<Release[]> {
  const bundles = (await readdir(packageRoot)).filter((name) => name === SHELL || name.startsWith('mfe-'));
  const releases: Release[] = [];
  for (const bundle of bundles) {
    try {
      const release = await registerBuild(shop, path.join(packageRoot, bundle, 'dist'));
      if (release) releases.push(release);
    } catch (error) {
      warn(`The build of ${bundle} was skipped (${causeOf(error)}), so build it again.`);
    }
  }
  return releases;
}

/** Makes the package's own builds live, all or none. A bundle that a team has promoted keeps its release. */
export async function adoptBuiltInReleases(shop: Shop, packageRoot: string, warn: Warn): Promise<void> {
  const builds = await registerBuilds(shop, packageRoot, warn);
  await withReleasesLocked(shop, async (trx) => {
    const states = await Promise.all(
      builds.map(async (release) => ({ release, now: await readPointers(trx, release.description.name) })),
    );
    const due = states.filter(({ release, now }) => !now.promoted && now.live_id !== release.id);
    if (due.length === 0) return;
    const findings = await checkChange(trx, changeTo(due.map(({ release }) => release)));
    if (findings.length > 0) {
      return warn(
        `The built-in bundles were not made live, because the gate refuses them:\n${listFindings(findings)}`,
      );
    }
    for (const { release, now } of due) {
      const record = {
        action: 'built-in',
        actor: 'server',
        release_id: release.id,
        previous_id: now.live_id,
      } as const;
      const pointers = { ...now, ...(now.canary_id === release.id && NO_CANARY), live_id: release.id };
      await movePointers(trx, release.description.name, pointers, record);
    }
  });
}
