import type { ReactNode } from 'react';
import styles from './detail-list.module.css';

/** Labels beside their values. */
export function DetailList({ details }: { details: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.details}>
      {Object.entries(details).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
