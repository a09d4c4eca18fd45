import { SHELL } from '@haat/shared-contracts/releases/release-file';
import type { AuditActor } from '../../core/audit/record-audit';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { checkChange } from './check-change';
import { refuseOn } from './gate/gate';
import { movePointers, NO_CANARY, readPointers } from './pointers';
import { requireLiveRelease } from './promote';
import { withReleasesLocked } from './releases-lock';

/** Takes a remote's pages, widgets and services out of the shop. A rollback or a promotion brings it back. */
export function disable(
  runtime: Runtime,
  { bundle, expect, actor }: { bundle: string; expect?: string; actor: AuditActor },
): Promise<string> {
  if (bundle === SHELL)
    throw new Refusal(409, 'The shop cannot run without its shell. Roll it back instead.');
  return withReleasesLocked(runtime, async (trx) => {
    const known = await trx
      .selectFrom('releases')
      .select('id')
      .where('bundle', '=', bundle)
      .limit(1)
      .execute();
    if (known.length === 0) throw new Refusal(404, `${bundle} has never been released.`);
    const now = await readPointers(trx, bundle);
    if (!now.live_id && !now.canary_id) return `${bundle} is already out of the shop.`;
    requireLiveRelease(bundle, now, expect);
    refuseOn(await checkChange(trx, new Map([[bundle, null]])));
    await movePointers(
      trx,
      bundle,
      { live_id: null, ...NO_CANARY, promoted: 1 },
      {
        action: now.live_id ? 'disable' : 'withdraw',
        actor,
        release_id: null,
        previous_id: now.live_id ?? now.canary_id,
      },
    );
    return `${bundle} is out of the shop.`;
  });
}
