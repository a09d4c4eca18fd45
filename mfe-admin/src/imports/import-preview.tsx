import { counted } from '@haat/shared-contracts/counted';
import type { Import } from '@haat/shared-contracts/imports';
import { importOptionsSchema } from '@haat/shared-contracts/schemas/import';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Form } from '@haat/shared-ui/forms/form';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { useApplyImport, useCheckImport } from './import-calls';
import styles from './imports.module.css';
import { OptionFields, valuesOf } from './option-fields';
import { Counts, ProblemsTable, ReportTables } from './report-parts';

function Verdict({ job: { failure, report } }: { job: Import }): ReactNode {
  if (failure || report?.problems.count) {
    const count = counted(report?.problems.count ?? 0, 'problem');
    return (
      <p role="alert" className="alert alert-danger mb-0">
        {failure ??
          `This file has ${count}, so nothing can be imported yet. Change the options, or correct the file and choose it again.`}
      </p>
    );
  }
  const nothing = report?.added.count === 0 && report.changed.count === 0;
  return (
    <p role="status" className="mb-0">
      {nothing
        ? 'This file would change nothing in the shop.'
        : 'This is a preview. Nothing has been imported yet.'}
    </p>
  );
}

export function ImportPreview({ job }: { job: Import }): ReactNode {
  const { report, options, status } = job;
  const check = useCheckImport(job._id);
  const apply = useApplyImport(job._id);
  const sound = status === 'checked' && report?.problems.count === 0 ? report : null;
  const toWrite = sound ? sound.added.count + sound.changed.count : 0;
  return (
    <>
      <Verdict job={job} />
      {sound && <Counts report={sound} done={false} />}
      {report && <ProblemsTable report={report} />}
      <Panel title="Options">
        <Form
          schema={importOptionsSchema}
          initialValues={valuesOf(options)}
          onSubmit={(input) => check.mutateAsync(input)}
        >
          {({ dirty, isSubmitting }) => (
            <>
              <OptionFields report={report} options={options} />
              <div className={styles.actions}>
                {/* What is imported is what was previewed, so a changed option needs a new preview first. */}
                {toWrite > 0 && (
                  <BusyButton busy={apply.isPending} disabled={dirty} onClick={() => apply.mutate()}>
                    Import {counted(toWrite, 'Product')}
                  </BusyButton>
                )}
                <BusyButton
                  type="submit"
                  busy={isSubmitting}
                  variant={toWrite > 0 && !dirty ? 'outline-secondary' : 'primary'}
                >
                  Update Preview
                </BusyButton>
              </div>
            </>
          )}
        </Form>
      </Panel>
      {sound && <ReportTables report={sound} done={false} />}
    </>
  );
}
