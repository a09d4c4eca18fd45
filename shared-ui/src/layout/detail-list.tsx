import type { ReactNode } from 'react';
import styles from './detail-list.module.css';

/** Labels beside their values. */
export function DetailList({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
