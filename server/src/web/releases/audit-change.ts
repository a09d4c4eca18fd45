import type { ReleaseAction } from '@haat/shared-contracts/releases/overview';
import type { AuditEntry } from '../../core/audit/record-audit';
import type { Pointers } from './live-releases';

function shown({ live_id, canary_id, canary_percent }: Pointers): object {
  return { live: live_id, canary: canary_id, canaryPercent: canary_percent };
}

/** The audit log's entry for a move of a bundle's pointers. */
export function changeEntry(
  bundle: string,
  action: Exclude<ReleaseAction, 'built-in'>,
  before: Pointers,
  after: Pointers,
): AuditEntry {
  const summaries = {
    promote: `Made ${bundle} ${after.live_id} live`,
    canary: `Sent ${bundle} ${after.canary_id} to ${after.canary_percent}% of browsers`,
    withdraw: `Withdrew the canary ${bundle} ${before.canary_id}`,
    rollback: `Rolled ${bundle} back to ${after.live_id ?? 'no release'}`,
  };
  return {
    action: `release.${action}`,
    subjectId: bundle,
    summary: summaries[action],
    before: shown(before),
    after: shown(after),
  };
}
