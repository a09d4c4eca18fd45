import { SHELL } from '@haat/shared-contracts/releases/release-file';
import type { Db, Row } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { checkChange, checkPublishedFiles } from './check-change';
import { refuseOn } from './gate/gate';
import { requireRelease } from './live-releases';
import { LIVE_ACTIONS, movePointers, NO_CANARY, readPointers } from './pointers';
import { requireLiveRelease, type Promotion } from './promote';
import { withReleasesLocked } from './releases-lock';

type ChangeRow = Row<'release_changes'>;

function lastChange(db: Db, bundle: string): Promise<ChangeRow | undefined> {
  return db
    .selectFrom('release_changes')
    .selectAll()
    .where('bundle', '=', bundle)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** The latest change that moved the live pointer. */
export async function lastMove(db: Db, bundle: string): Promise<ChangeRow | undefined> {
  return db
    .selectFrom('release_changes')
    .selectAll()
    .where('bundle', '=', bundle)
    .where('action', 'in', LIVE_ACTIONS)
    .where((eb) =>
      eb(eb.fn.coalesce('release_id', eb.val('')), '!=', eb.fn.coalesce('previous_id', eb.val(''))),
    )
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
}

const GOING_FURTHER_BACK = 'To go further back, promote an earlier release by its id.';

/**
 * Undoes the bundle's latest change: it withdraws a canary, or else brings back the release that was live before.
 * A second rollback does nothing, so a CI job can safely be repeated.
 */
export async function rollBack(
  runtime: Runtime,
  { bundle, expect, actor, warm }: Pick<Promotion, 'bundle' | 'expect' | 'actor' | 'warm'>,
): Promise<string> {
  const move = await lastMove(runtime.db, bundle);
  const { canary_id: canary } = await readPointers(runtime.db, bundle);
  const targetId = canary || move?.action === 'rollback' ? null : (move?.previous_id ?? null);
  const target = targetId === null ? null : await requireRelease(runtime.db, bundle, targetId);
  const fileFindings = target ? await checkPublishedFiles(runtime, target) : [];
  if (target && fileFindings.length === 0) await warm(target);

  return withReleasesLocked(runtime, async (trx) => {
    const now = await readPointers(trx, bundle);
    const last = await lastChange(trx, bundle);
    if (!last) throw new Refusal(404, `${bundle} has never been released.`);
    if (last.action === 'withdraw' || last.action === 'rollback') {
      if (expect !== last.previous_id) requireLiveRelease(bundle, now, expect);
      return `${bundle} is already rolled back, to ${now.live_id ?? 'no release'}. ${GOING_FURTHER_BACK}`;
    }
    requireLiveRelease(bundle, now, expect);
    if (now.canary_id) {
      const record = {
        action: 'withdraw',
        actor,
        release_id: now.live_id,
        previous_id: now.canary_id,
      } as const;
      await movePointers(trx, bundle, { ...now, ...NO_CANARY }, record);
      return `The canary ${bundle} ${now.canary_id} is withdrawn.`;
    }
    if (canary || (await lastMove(trx, bundle))?.seq !== move?.seq) {
      throw new Refusal(409, `${bundle} was changed a moment ago. Look at it again before you roll back.`);
    }
    // A team's own first release can be taken out of the shop again. Haat's cannot.
    if (!target && (move?.action !== 'promote' || bundle === SHELL))
      throw new Refusal(409, `${bundle} has no earlier release.`);
    refuseOn([...fileFindings, ...(await checkChange(trx, new Map([[bundle, target]])))]);
    const record = { action: 'rollback', actor, release_id: targetId, previous_id: now.live_id } as const;
    await movePointers(trx, bundle, { live_id: targetId, ...NO_CANARY, promoted: 1 }, record);
    return target ? `${bundle} is back at ${target.id}.` : `${bundle} is out of the shop.`;
  });
}
