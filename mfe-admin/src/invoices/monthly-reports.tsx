import { downloadMonthlyReport } from '@haat/shared-contracts/invoices/calls';
import { MONTHLY_REPORTS, type MonthlyReport } from '@haat/shared-contracts/invoices/document-kinds';
import { monthSchema } from '@haat/shared-contracts/invoices/inputs';
import { DownloadButton } from '@haat/shared-ui/controls/download-button';
import { Form } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './invoices.module.css';
import { thisMonth } from './this-month';

const NAMES: Record<MonthlyReport, string> = {
  states: 'By State',
  hsn: 'By HSN',
  documents: 'All Documents',
};

export function MonthlyReports(): ReactNode {
  return (
    <Panel title="For the Accountant">
      <p className={styles.advice}>
        A month as CSV. The totals by state and by HSN are net of credit notes, and leave out receipts and
        invoices on hold.
      </p>
      <Form
        draft={false}
        schema={monthSchema}
        initialValues={{ month: thisMonth() }}
        onSubmit={() => Promise.resolve()}
      >
        {({ values: { month }, isValid }) => (
          <>
            <TextField name="month" label="Month" type="month" placeholder="YYYY-MM" />
            <div className="d-flex flex-wrap gap-2 mt-2">
              {MONTHLY_REPORTS.map((report) => (
                <DownloadButton
                  key={report}
                  call={downloadMonthlyReport}
                  query={{ month, report }}
                  fileName={`gst-${report}-${month}.csv`}
                  disabled={!isValid}
                >
                  <Download size={16} /> {NAMES[report]}
                </DownloadButton>
              ))}
            </div>
          </>
        )}
      </Form>
    </Panel>
  );
}
