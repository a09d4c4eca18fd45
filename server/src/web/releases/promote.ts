import type { Finding } from '@haat/shared-contracts/releases/overview';
import type { AuditActor } from '../../core/audit/record-audit';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { changeTo, checkChange, checkPublishedFiles, publishedReader } from './check-change';
import { refuseOn } from './gate/gate';
import { readLiveReleases, requireRelease } from './live-releases';
import { movePointers, NO_CANARY, readPointers, type Pointers } from './pointers';
import type { BuildReader, Release } from './release';
import { withReleasesLocked } from './releases-lock';

/** The gate checks every combination of canaries, and each canary doubles their number. */
const MAX_CANARIES = 8;

export interface Promotion {
  bundle: string;
  id: string;
  /** The percentage of browsers that get it. Without it, all do. */
  canary?: number;
  /** The release that the caller believes to be live. */
  expect?: string;
  actor: AuditActor;
  /** Runs the release's renderer on real pages. */
  tryRenderer: (release: Release, read: BuildReader) => Promise<Finding[]>;
  /** Loads the release's renderer, so that no visitor waits for that. */
  warm: (release: Release) => Promise<void>;
}

export function requireLiveRelease(bundle: string, { live_id }: Pointers, expect: string | undefined): void {
  if (expect === undefined || expect === live_id) return;
  throw new Refusal(
    409,
    `The live release of ${bundle} is ${live_id ?? 'none'}, not ${expect}, so nothing was changed.`,
  );
}

/** Resolves to a sentence that says what happened. Repeating a promotion changes nothing. */
export async function promote(
  runtime: Runtime,
  { bundle, id, canary, expect, actor, tryRenderer, warm }: Promotion,
): Promise<string> {
  const release = await requireRelease(runtime.db, bundle, id);
  const findings = await checkPublishedFiles(runtime, release);
  if (findings.length === 0)
    findings.push(...(await tryRenderer(release, publishedReader(runtime, release))));
  if (findings.length === 0) await warm(release);

  return withReleasesLocked(runtime, async (trx) => {
    await requireRelease(trx, bundle, id);
    const now = await readPointers(trx, bundle);
    const record = { actor, release_id: id, previous_id: now.live_id };
    if (now.live_id === id) {
      // Promoting the built-in build pins it, so that an upgrade does not replace it.
      if (!now.promoted && !canary) {
        requireLiveRelease(bundle, now, expect);
        await movePointers(trx, bundle, { ...now, promoted: 1 }, { ...record, action: 'promote' });
      }
      return `${bundle} ${id} is already live.`;
    }
    if (now.canary_id === id && now.canary_percent === canary)
      return `${bundle} ${id} already goes to ${canary}% of browsers.`;

    requireLiveRelease(bundle, now, expect);
    refuseOn([...findings, ...(await checkChange(trx, changeTo([release])))]);
    if (!canary) {
      await movePointers(
        trx,
        bundle,
        { live_id: id, ...NO_CANARY, promoted: 1 },
        { ...record, action: 'promote' },
      );
      return `${bundle} ${id} is live.`;
    }
    if (!now.canary_id && (await readLiveReleases(trx)).canaries.length >= MAX_CANARIES) {
      throw new Refusal(409, `At most ${MAX_CANARIES} canaries can run at once. Wait for one to end.`);
    }
    await movePointers(
      trx,
      bundle,
      { ...now, canary_id: id, canary_percent: canary },
      { ...record, action: 'canary', percent: canary },
    );
    return `${bundle} ${id} goes to ${canary}% of browsers.`;
  });
}
