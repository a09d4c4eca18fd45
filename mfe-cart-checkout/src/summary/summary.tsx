import { formatRupees, totalsOf, WAIVED_DELIVERY_RUPEES } from '@haat/shared-contracts/money';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import type { CheckedLine } from '../cart/line-problems';
import styles from './summary.module.css';

/** Two children: the page's content, and the summary that stays beside it on a wide screen. */
export function WithSummary({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

/** The totals of the lines, with the page's buttons as children under them. */
export function Summary({ lines, children }: { lines: CheckedLine[]; children: ReactNode }): ReactNode {
  const { total, tax, grandTotal } = totalsOf(lines.filter((line) => !line.gone));
  return (
    <Panel title="Summary" className={styles.summary}>
      <dl className={styles.amounts}>
        <div>
          <dt>{lines.some((line) => line.taxIncluded) ? 'Total Before Tax' : 'Total'}</dt>
          <dd>{formatRupees(total)}</dd>
        </div>
        <div>
          <dt>Tax</dt>
          <dd>{formatRupees(tax)}</dd>
        </div>
        <div>
          <dt>Delivery Charges</dt>
          <dd>
            <s className="text-body-secondary">{formatRupees(WAIVED_DELIVERY_RUPEES)}</s>{' '}
            <strong className="text-success">Free</strong>
          </dd>
        </div>
        <div className={styles.grandTotal}>
          <dt>Grand Total</dt>
          <dd aria-live="polite">{formatRupees(grandTotal)}</dd>
        </div>
      </dl>
      <div className={styles.actions}>{children}</div>
    </Panel>
  );
}
