import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { getCashMonth } from '@haat/shared-contracts/cash/calls';
import { monthSchema } from '@haat/shared-contracts/invoices/inputs';
import { Form } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Price } from '@haat/shared-ui/price';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { thisMonth } from '../india-dates';
import styles from './cash.module.css';

function Amounts({
  title,
  amounts,
  total,
}: {
  title: string;
  amounts: Record<string, number>;
  total?: string;
}): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      <dl>
        {Object.entries(amounts).map(([label, rupees]) => (
          <div key={label} className={label === total ? styles.total : undefined}>
            <dt>{label}</dt>
            <dd>
              <Price rupees={rupees} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Figures({ month }: { month: string }): ReactNode {
  const query = useQuery({
    queryKey: ['orders', 'mfe-admin', 'cash-month', month],
    queryFn: async ({ signal }) => (await callApi(getCashMonth, { query: { month }, signal }))?.data ?? null,
  });
  const { data } = query;
  if (!data) return <Waiting query={query} />;
  return (
    <>
      <Amounts
        title="Sales"
        total="Net sales"
        amounts={{ Invoices: data.invoiced, 'Less credit notes': data.credited, 'Net sales': data.net }}
      />
      <Amounts
        title="Where Those Invoices Stand Today"
        total="Invoiced in all"
        amounts={{
          'Paid to you': data.paid,
          'Delivered, and still owed': data.owed,
          'Not delivered yet': data.onTheWay,
          'Lost by the courier': data.lost,
          'Paid by exchanged goods': data.exchanged,
          'Refused, cancelled or replaced': data.undone,
          'Invoiced in all': data.invoiced,
        }}
      />
      <Amounts
        title="Payments"
        amounts={{
          'Received in the month, for any order': data.received,
          'Overpaid on those invoices': data.overpaid,
        }}
      />
    </>
  );
}

export function MonthPanel(): ReactNode {
  return (
    <Panel title="A Month's Totals" className={styles.month}>
      <Form
        draft={false}
        schema={monthSchema}
        initialValues={{ month: thisMonth() }}
        onSubmit={() => Promise.resolve()}
      >
        {({ values: { month } }) => (
          <>
            <TextField
              name="month"
              label="Month"
              type="month"
              placeholder="YYYY-MM"
              hint="By the dates of invoices and credit notes, as in GSTR-1."
            />
            {monthSchema.isValidSync({ month }) && <Figures month={month} />}
          </>
        )}
      </Form>
    </Panel>
  );
}
