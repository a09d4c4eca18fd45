import type { PeriodTotals, Sums } from '@haat/shared-contracts/invoices/period-totals';
import { formatRupees } from '@haat/shared-contracts/money';
import { counted } from '@haat/shared-contracts/text/counted';
import type { ReactNode } from 'react';
import styles from './invoices.module.css';

function Figure({ label, sums, note }: { label: string; sums: Sums; note: string }): ReactNode {
  const parts = {
    Taxable: sums.taxable,
    Tax: sums.tax,
    ...(sums.roundOff !== 0 && { 'Round off': sums.roundOff }),
  };
  return (
    <div>
      <dt>
        {label} <span>{note}</span>
      </dt>
      <dd>
        <strong>{formatRupees(sums.total)}</strong>
        {Object.entries(parts).map(([name, rupees]) => (
          <div key={name}>
            {name} <span>{formatRupees(rupees)}</span>
          </div>
        ))}
      </dd>
    </div>
  );
}

export function PeriodFigures({ invoices, receipts, creditNotes, net }: PeriodTotals): ReactNode {
  const issued = ({ count }: Sums): string => counted(count, 'document');
  return (
    <dl className={styles.figures}>
      {(invoices.count > 0 || receipts.count === 0) && (
        <Figure label="Invoiced" sums={invoices} note={issued(invoices)} />
      )}
      {receipts.count > 0 && <Figure label="On Receipts" sums={receipts} note={issued(receipts)} />}
      <Figure label="Credited" sums={creditNotes} note={issued(creditNotes)} />
      <Figure label="Net Sales" sums={net} note="after credit notes" />
    </dl>
  );
}
