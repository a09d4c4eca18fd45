import type { ReleaseChange } from '@haat/shared-contracts/releases/overview';
import { When } from '@haat/shared-ui/when';
import type { ReactNode } from 'react';
import styles from './releases.module.css';

function describe({ action, releaseId, previousId, percent }: ReleaseChange): string {
  switch (action) {
    case 'built-in':
      return `made the built-in ${releaseId} live`;
    case 'promote':
      return `promoted ${releaseId}`;
    case 'canary':
      return `gave ${releaseId} to ${percent}% of browsers`;
    case 'withdraw':
      return `withdrew the canary ${previousId}`;
    case 'rollback':
      return `rolled ${previousId} back to ${releaseId ?? 'no release'}`;
    case 'disable':
      return `took ${previousId} out of the shop`;
  }
}

/** Who changed what and when, newest first. */
export function History({ changes }: { changes: ReleaseChange[] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <details className={styles.history}>
      <summary>History</summary>
      <ol>
        {changes.map((change) => (
          <li key={`${change.at} ${change.action}`}>
            <When at={change.at} />
            <span>
              <strong>{change.actor}</strong> {describe(change)}
            </span>
          </li>
        ))}
      </ol>
    </details>
  );
}
