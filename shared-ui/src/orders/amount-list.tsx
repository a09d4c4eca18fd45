import type { AmountRow } from '@haat/shared-contracts/pricing/amount-rows';
import type { ReactNode } from 'react';
import { Price } from '../price';
import styles from './order-view.module.css';

/** Labelled amounts under a rule, with the last in bold. */
export function AmountList({ rows }: { rows: AmountRow[] }): ReactNode {
  return (
    <dl className={styles.amounts}>
      {rows.map(([label, rupees]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <Price rupees={rupees} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
