import type { ReactNode } from 'react';
import styles from './imports.module.css';

/** `share` runs from 0 to 1. Without it, the bar only shows that work goes on. */
export function ProgressBar({ label, share }: { label: string; share?: number }): ReactNode {
  return (
    <div className={styles.progress}>
      <p role="status">{label}</p>
      <progress aria-label={label} value={share} />
    </div>
  );
}
