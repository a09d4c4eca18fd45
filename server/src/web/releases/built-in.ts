import path from 'node:path';
import type { Finding } from '@haat/shared-contracts/releases/overview';
import { RELEASE_FILE, SHELL, SOURCE_MAPS_FILE } from '@haat/shared-contracts/releases/release-file';
import { causeOf } from '../../platform/errors/operator-error';
import { readIfThere } from '../../platform/files/folder-store';
import type { Runtime } from '../../platform/runtime/runtime';
import { writeBuiltInIds } from './built-in-ids';
import { changeTo, checkChange } from './check-change';
import { listFindings, type Change } from './gate/gate';
import { readLiveReleases, type LiveReleases } from './live-releases';
import { movePointers, NO_CANARY, readPointers } from './pointers';
import { registerRelease } from './register-release';
import { nameOf, releaseIdOf, type Release } from './release';
import { parseReleaseFile } from './release-schema';
import { withReleasesLocked } from './releases-lock';

/** Any other remote in a checkout is a team's, and goes live only when it is promoted. */
const BUILT_IN = [SHELL, 'mfe-catalog', 'mfe-cart-checkout', 'mfe-account', 'mfe-admin'];

type Warn = (message: string) => void;

async function registerBuild(runtime: Runtime, dist: string): Promise<Release | undefined> {
  const read = (file: string): Promise<Buffer | null> => readIfThere(path.join(dist, file));
  const releaseJson = (await read(RELEASE_FILE))?.toString();
  if (!releaseJson) return undefined;
  const release = { id: releaseIdOf(releaseJson), description: parseReleaseFile(releaseJson) };
  const sourceMaps = await read(path.join('..', SOURCE_MAPS_FILE));
  // A known release is registered again, which restores any file that the store has lost.
  await registerRelease(runtime, { release, releaseJson, read, sourceMaps });
  return release;
}

async function registerBuilds(runtime: Runtime, packageRoot: string, warn: Warn): Promise<Release[]> {
  const releases: Release[] = [];
  for (const bundle of BUILT_IN) {
    try {
      const release = await registerBuild(runtime, path.join(packageRoot, bundle, 'dist'));
      if (release) releases.push(release);
    } catch (error) {
      warn(`The build of ${bundle} was skipped (${causeOf(error)}), so build it again.`);
    }
  }
  return releases;
}

/** An operator cannot change the built-in builds, so the message names the teams' releases that conflict with them. */
function explainRefusal(findings: Finding[], { live, canaries }: LiveReleases, change: Change): string {
  const blocking = [...live, ...canaries.map(({ release }) => release)]
    .filter((release) => findings.some(({ problem }) => problem.includes(nameOf(release))))
    .map(({ description }) => description.name)
    .filter((name) => !change.has(name));
  const remedy =
    blocking.length > 0
      ? `Have a release of ${[...new Set(blocking)].join(' and of ')} promoted that settles this`
      : 'Settle this';
  return [
    'The built-in bundles were not made live, because the gate refuses them:',
    listFindings(findings),
    `The shop keeps the releases that it had. ${remedy}, and then restart Haat.`,
  ].join('\n');
}

/** Makes the package's own builds live, all or none. A bundle that a team has promoted keeps its release. */
export async function adoptBuiltInReleases(runtime: Runtime, packageRoot: string, warn: Warn): Promise<void> {
  const builds = await registerBuilds(runtime, packageRoot, warn);
  await withReleasesLocked(runtime, async (trx) => {
    await writeBuiltInIds(
      trx,
      builds.map(({ id }) => id),
    );
    const states = await Promise.all(
      builds.map(async (release) => ({ release, now: await readPointers(trx, release.description.name) })),
    );
    const due = states.filter(({ release, now }) => !now.promoted && now.live_id !== release.id);
    if (due.length === 0) return;
    const change = changeTo(due.map(({ release }) => release));
    const findings = await checkChange(trx, change);
    if (findings.length > 0) return warn(explainRefusal(findings, await readLiveReleases(trx), change));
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
