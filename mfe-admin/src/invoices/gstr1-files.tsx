import { downloadGstr1 } from '@haat/shared-contracts/invoices/calls';
import type { Gstr1Section } from '@haat/shared-contracts/invoices/gstr1-sections';
import type { PeriodQuery } from '@haat/shared-contracts/invoices/inputs';
import type { GstReturn } from '@haat/shared-contracts/invoices/period-totals';
import { formatRupees } from '@haat/shared-contracts/money';
import { counted } from '@haat/shared-contracts/text/counted';
import { DownloadButton } from '@haat/shared-ui/controls/download-button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './invoices.module.css';

const CONTENTS: Record<Gstr1Section, string> = {
  b2b: 'Invoices to businesses',
  b2cl: 'Large inter-state invoices',
  b2cs: 'Other consumer sales',
  cdnr: 'Credit notes to businesses',
  cdnur: 'Credit notes on large invoices',
  'hsn-b2b': 'HSN summary, businesses',
  'hsn-b2c': 'HSN summary, consumers',
  docs: 'Numbers used',
};

export function Gstr1Files({ query, gstReturn }: { query: PeriodQuery; gstReturn: GstReturn }): ReactNode {
  const { gstin, igst, cgst, sgst, sections } = gstReturn;
  return (
    <section aria-label={`GSTR-1 of ${gstin}`}>
      <h3 className={styles.subhead}>GSTR-1 of {gstin}</h3>
      <p className={styles.advice}>
        Net IGST {formatRupees(igst)}, CGST {formatRupees(cgst)} and SGST/UTGST {formatRupees(sgst)}. Import
        each file into the GST offline tool without saving it from a spreadsheet first.
      </p>
      <div className={styles.files}>
        {sections.map(({ name, rows }) => (
          <DownloadButton
            key={name}
            call={downloadGstr1}
            query={{ ...query, gstin, section: name }}
            fileName={`gstr1-${name}-${query.period}-${query.month}.csv`}
            disabled={rows === 0}
          >
            <Download size={16} className="flex-shrink-0" />
            <span>
              {name} <small>· {rows === 0 ? 'empty' : counted(rows, 'row')}</small>{' '}
              <small className="d-block">{CONTENTS[name]}</small>
            </span>
          </DownloadButton>
        ))}
      </div>
    </section>
  );
}
