import { Link } from '@haat/shared-contracts/browser/router';
import {
  describeProgress,
  describeResult,
  FORMAT_NAMES,
} from '@haat/shared-contracts/imports/describe-import';
import { RUNNING_STATUSES, type Import, type ImportReport } from '@haat/shared-contracts/imports/import-job';
import { PATHS } from '@haat/shared-contracts/paths';
import { Panel } from '@haat/shared-ui/layout/panel';
import { ReloadFailure } from '@haat/shared-ui/states/reload-failure';
import { FileSpreadsheet } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { NotLoaded } from '../not-loaded';
import { useImport } from './import-calls';
import { ImportPreview } from './import-preview';
import styles from './imports.module.css';
import { LinkedPicturesPanel } from './linked-pictures-panel';
import { ProgressBar } from './progress-bar';
import { Counts, ReportTables } from './report-parts';

function Running({ job: { status, progress } }: { job: Import }): ReactNode {
  const importing = status === 'importing';
  return (
    <Panel title={importing ? 'Importing' : 'Checking'}>
      <ProgressBar
        label={progress ? describeProgress(progress) : 'Starting'}
        share={progress?.total && progress.done ? progress.done / progress.total : undefined}
      />
      {importing && (
        <p className={styles.aside}>The shop stays open, and the import goes on if you leave this page.</p>
      )}
    </Panel>
  );
}

function Result({ report }: { report: ImportReport }): ReactNode {
  return (
    <>
      <div className={styles.result}>
        <p role="status">
          <strong>Imported.</strong> {describeResult(report)}.
        </p>
        <Link to={PATHS.manageProducts} className="btn btn-primary">
          Manage Products
        </Link>
      </div>
      <Counts report={report} done />
      <LinkedPicturesPanel />
      <ReportTables report={report} done />
    </>
  );
}

function Stage({ job }: { job: Import }): ReactNode {
  if (RUNNING_STATUSES.includes(job.status)) return <Running job={job} />;
  return job.status === 'imported' && job.report ? (
    <Result report={job.report} />
  ) : (
    // Someone else's new preview replaces the options too, so that the fields never disagree with it.
    <ImportPreview key={JSON.stringify(job.options)} job={job} />
  );
}

export function ImportJob({ id }: { id: string }): ReactNode {
  const query = useImport(id);
  const job = query.data;
  const fileName = useRef<HTMLHeadingElement>(null);
  // Each stage replaces the control that led to it, which would drop the keyboard's focus.
  useEffect(() => fileName.current?.focus(), [job?.status]);
  if (!job) {
    return (
      <NotLoaded
        query={query}
        missing="This import is no longer here"
        back={{ to: PATHS.importProducts, label: 'Choose a File' }}
      />
    );
  }
  return (
    <div className={styles.stack}>
      {query.isRefetchError && <ReloadFailure query={query} />}
      <div className={styles.file}>
        <FileSpreadsheet size={28} />
        <div>
          <h2 ref={fileName} tabIndex={-1}>
            {job.fileName}
          </h2>
          {job.report && <p>Read as: {FORMAT_NAMES[job.report.format]}</p>}
        </div>
        <Link
          to={
            job.status === 'imported'
              ? PATHS.importProducts
              : `${PATHS.importProducts}?optionsFrom=${job._id}`
          }
          className="btn btn-outline-secondary"
        >
          Choose Another File
        </Link>
      </div>
      <Stage job={job} />
    </div>
  );
}
