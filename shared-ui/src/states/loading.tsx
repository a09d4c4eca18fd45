import type { ReactNode } from 'react';
import styles from './loading.module.css';

/** Fades in only once a load has taken 200 ms, so a quick one does not flash. */
export function Loading({ compact = false }: { compact?: boolean }): ReactNode {
  return (
    <div role="status" className={styles.loading} data-compact={compact}>
      <span className="spinner-border" aria-hidden />
      Loading...
    </div>
  );
}
