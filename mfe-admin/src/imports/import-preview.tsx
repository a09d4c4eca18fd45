import type { Import } from '@haat/shared-contracts/imports/import-job';
import { counted } from '@haat/shared-contracts/text/counted';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Form } from '@haat/shared-ui/forms/form';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { useApplyImport, useCheckImport } from './import-calls';
import styles from './imports.module.css';
import { OptionFields, optionsFormSchema, optionsOf, valuesOf } from './option-fields';
import { Counts, HowItWasRead, ProblemsTable, ReportTables } from './report-parts';

function Verdict({ job: { failure, report } }: { job: Import }): ReactNode {
  if (!failure && report?.problems.count && report.problems.first.every(({ option }) => option)) {
    return (
      <p role="alert" className="alert alert-danger mb-0">
        Nothing can be imported yet. Make the choices that are missing in Options, then press Update Preview.
      </p>
    );
  }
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
  const { report, options } = job;
  const check = useCheckImport(job);
  const apply = useApplyImport(job);
  const valid = report?.problems.count === 0 ? report : null;
  const toWrite = valid ? valid.added.count + valid.changed.count : 0;
  return (
    <>
      <Verdict job={job} />
      {valid && <Counts report={valid} done={false} />}
      {report && <ProblemsTable report={report} />}
      {report && <HowItWasRead report={report} />}
      <Panel title="Options">
        <Form
          schema={optionsFormSchema}
          draftKey={job._id}
          initialValues={valuesOf(options)}
          onSubmit={(input) => check.mutateAsync(optionsOf(input))}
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
      {valid && <ReportTables report={valid} done={false} />}
    </>
  );
}
