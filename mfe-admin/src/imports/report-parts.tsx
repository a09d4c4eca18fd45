import { describeChangedFields } from '@haat/shared-contracts/imports/describe-import';
import type { ImportLine, ImportReport, SheetNote, Tally } from '@haat/shared-contracts/imports/import-job';
import { formatRupees } from '@haat/shared-contracts/money';
import { Panel } from '@haat/shared-ui/layout/panel';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import type { ReactNode } from 'react';
import styles from './imports.module.css';

function noteColumns(textHeader: string): Column<SheetNote>[] {
  return [
    { header: 'Row', cell: ({ row }) => row ?? 'Whole file' },
    { header: 'Column', cell: ({ column }) => column ?? '–' },
    { header: textHeader, cell: ({ text }) => text, onPhone: 'lead' },
  ];
}

const LINE_COLUMNS: Column<ImportLine>[] = [
  { header: 'Row', cell: ({ row }) => row },
  { header: 'Product', cell: ({ title }) => title, onPhone: 'lead' },
];
const ADDED_COLUMNS: Column<ImportLine>[] = [
  ...LINE_COLUMNS,
  { header: 'Details', cell: ({ detail }) => detail },
  {
    header: 'A buyer pays',
    cell: ({ buyerPays }) => <span className="text-nowrap">{buyerPays ? formatRupees(buyerPays) : '–'}</span>,
  },
];
const CHANGED_COLUMNS: Column<ImportLine>[] = [
  ...LINE_COLUMNS,
  {
    header: 'Changes',
    cell: ({ detail, changes = [detail] }) => (
      <ul className={styles.changes}>
        {changes.map((change, index) => (
          <li key={index}>{change}</li>
        ))}
      </ul>
    ),
  },
];

function Shown({ tally: { count, first } }: { tally: Tally<unknown> }): ReactNode {
  return (
    <span className={styles.shown}>
      {first.length < count && `The first ${first.length} of ${count.toLocaleString('en-IN')}`}
    </span>
  );
}

function TallyTable<Item extends object>(props: {
  title: string;
  tally: Tally<Item>;
  columns: Column<Item>[];
}): ReactNode {
  const { title, tally, columns } = props;
  if (tally.count === 0) return null;
  const rows = tally.first.map((item, index) => ({ ...item, key: String(index) }));
  return (
    <section className={styles.tally}>
      <div>
        <h2>{title}</h2>
        <Shown tally={tally} />
      </div>
      <DataTable<Item & { key: string }>
        label={title}
        columns={columns}
        rows={rows}
        keyOf={({ key }) => key}
      />
    </section>
  );
}

export function ProblemsTable({ report }: { report: ImportReport }): ReactNode {
  return <TallyTable title="Problems" tally={report.problems} columns={noteColumns('Cause')} />;
}

export function HowItWasRead({ report }: { report: ImportReport }): ReactNode {
  const { priceBasis, unreadColumns, changedFields, problems } = report;
  const remarks = [
    priceBasis,
    problems.count === 0 &&
      changedFields.length > 0 &&
      `Fields that change: ${describeChangedFields(report)}.`,
    unreadColumns.length > 0 && `Columns not read: ${unreadColumns.join(', ')}.`,
  ].filter((remark) => typeof remark === 'string');
  if (remarks.length === 0) return null;
  return (
    <ul className={`${styles.advice} mb-0`}>
      {remarks.map((remark) => (
        <li key={remark}>{remark}</li>
      ))}
    </ul>
  );
}

export function Counts({ report, done }: { report: ImportReport; done: boolean }): ReactNode {
  const counts = {
    [done ? 'Added' : 'To add']: report.added,
    [done ? 'Changed' : 'To change']: report.changed,
    Unchanged: report.unchanged,
    Skipped: report.skipped,
  };
  return (
    <dl className={styles.counts}>
      {Object.entries(counts).map(([label, { count }]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{count.toLocaleString('en-IN')}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ReportTables({ report, done }: { report: ImportReport; done: boolean }): ReactNode {
  const { added, changed, unchanged, skipped, notes, newCategories } = report;
  return (
    <>
      {newCategories.count > 0 && (
        <Panel title="New categories" action={<Shown tally={newCategories} />}>
          <ul className={styles.names}>
            {newCategories.first.map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        </Panel>
      )}
      <TallyTable title="Worth knowing" tally={notes} columns={noteColumns('Note')} />
      <TallyTable title="Skipped rows" tally={skipped} columns={noteColumns('Reason')} />
      <TallyTable title={done ? 'Products added' : 'Products to add'} tally={added} columns={ADDED_COLUMNS} />
      <TallyTable
        title={done ? 'Products changed' : 'Products to change'}
        tally={changed}
        columns={CHANGED_COLUMNS}
      />
      <TallyTable title="Unchanged products" tally={unchanged} columns={LINE_COLUMNS} />
    </>
  );
}
