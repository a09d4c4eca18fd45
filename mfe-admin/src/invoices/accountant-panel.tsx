import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import { downloadMonthlyReport, getPeriodTotals } from '@haat/shared-contracts/invoices/calls';
import { MONTHLY_REPORTS, type MonthlyReport } from '@haat/shared-contracts/invoices/document-kinds';
import { monthSchema, type PeriodQuery } from '@haat/shared-contracts/invoices/inputs';
import { DownloadButton } from '@haat/shared-ui/controls/download-button';
import { Form } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayName } from '../dashboard/wording';
import { thisMonth } from '../india-dates';
import { Gstr1Files } from './gstr1-files';
import styles from './invoices.module.css';
import { PeriodFigures } from './period-figures';

const REPORT_NAMES: Record<MonthlyReport, string> = {
  states: 'By State',
  hsn: 'By HSN',
  documents: 'All Documents',
};

function PeriodReports(query: PeriodQuery): ReactNode {
  const totals = useQuery({
    queryKey: ['documents', 'mfe-admin', 'totals', query],
    queryFn: async ({ signal }) => (await callApi(getPeriodTotals, { query, signal }))?.data ?? null,
    placeholderData: keepPreviousData,
  });
  const { data } = totals;
  if (!data) return <Waiting query={totals} />;
  return (
    <div className={styles.books} aria-busy={totals.isPlaceholderData}>
      <p className={styles.advice} role="status">
        Documents dated from {dayName(data.from)} to {dayName(data.to)} {data.to.slice(0, 4)}. Invoices on
        hold are not counted.
      </p>
      <PeriodFigures {...data} />
      {data.returns.map((gstReturn) => (
        <Gstr1Files key={gstReturn.gstin} query={query} gstReturn={gstReturn} />
      ))}
      <h3 className={styles.subhead}>For a Spreadsheet</h3>
      <p className={styles.advice}>
        The totals by state and by HSN are net of credit notes, and leave out receipts.
      </p>
      <div className="d-flex flex-wrap gap-2">
        {MONTHLY_REPORTS.map((report) => (
          <DownloadButton
            key={report}
            call={downloadMonthlyReport}
            query={{ ...query, report }}
            fileName={`gst-${report}-${query.period === 'quarter' ? 'quarter-' : ''}${query.month}.csv`}
          >
            <Download size={16} /> {REPORT_NAMES[report]}
          </DownloadButton>
        ))}
      </div>
    </div>
  );
}

export function AccountantPanel(): ReactNode {
  return (
    <Panel title="For the Accountant">
      <Form
        draft={false}
        schema={monthSchema}
        initialValues={{ month: thisMonth(), period: '' }}
        onSubmit={() => Promise.resolve()}
      >
        {({ values: { month, period } }) => (
          <>
            <div className={`${styles.fields} ${styles.period}`}>
              <TextField name="month" label="Month" type="month" placeholder="YYYY-MM" />
              <SelectField
                name="period"
                label="Period"
                placeholder="That month"
                options={[{ _id: 'quarter', name: 'Its quarter' }]}
              />
            </div>
            {monthSchema.isValidSync({ month }) && (
              <PeriodReports month={month} period={period ? 'quarter' : 'month'} />
            )}
          </>
        )}
      </Form>
    </Panel>
  );
}
