import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import type { CheckedLine } from '../cart/line-problems';
import type { Quoted } from '../offers/use-quote';
import { Amounts } from './amounts';
import styles from './summary.module.css';

/** Two children: the page's content, and the summary that stays beside it on a wide screen. */
export function WithSummary({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

interface SummaryProps {
  lines: CheckedLine[];
  quoted: Quoted;
  /** The page's buttons. */
  children: ReactNode;
}

export function Summary({ lines, quoted, children }: SummaryProps): ReactNode {
  return (
    <Panel title="Summary" className={styles.summary}>
      <Amounts lines={lines} quoted={quoted} />
      <div className={styles.actions}>{children}</div>
    </Panel>
  );
}
