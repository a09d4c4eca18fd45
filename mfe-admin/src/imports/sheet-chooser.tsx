import { reasonOf } from '@haat/shared-contracts/browser/http';
import { Link } from '@haat/shared-contracts/browser/router';
import { downloadSampleSheet } from '@haat/shared-contracts/imports/calls';
import { CLEAR_CELL, SHEET_LIMITS } from '@haat/shared-contracts/imports/columns';
import { PATHS } from '@haat/shared-contracts/paths';
import { DownloadButton } from '@haat/shared-ui/controls/download-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Download, FileUp } from 'lucide-react';
import { useId, useState, type ChangeEvent, type ReactNode } from 'react';
import { useUploadSheet } from './import-calls';
import styles from './imports.module.css';
import { LinkedPicturesPanel } from './linked-pictures-panel';
import { PhotosPanel } from './photos-panel';
import { ProgressBar } from './progress-bar';

const LIMITS_TEXT = `CSV, TSV or xlsx, of up to ${SHEET_LIMITS.rows.toLocaleString('en-IN')} rows and ${SHEET_LIMITS.bytes / 2 ** 20} MB`;

function HowItWorks(): ReactNode {
  return (
    <Panel title="How it works">
      <ul className={styles.advice}>
        <li>
          Exports from Haat, Shopify and WooCommerce are recognised. In any other file, you say which column
          is which.
        </li>
        <li>You see a preview first. Then the whole file is imported, or none of it.</li>
        <li>
          Importing again updates your products, found by SKU, handle, or title and brand. It never duplicates
          them.
        </li>
        <li>
          A blank cell changes nothing, and your stock stays as it is unless you say otherwise. To empty an
          MRP, a weight, a detail, an HSN or a tax rate, write {CLEAR_CELL}.
        </li>
      </ul>
      <DownloadButton call={downloadSampleSheet} fileName="sample-products.csv">
        <Download size={18} />
        Download a Sample File
      </DownloadButton>
    </Panel>
  );
}

interface SheetChooserProps {
  /** The import whose options and column matches the next file starts with. */
  optionsFrom?: string;
  onUploaded: (id: string) => void;
}

export function SheetChooser({ optionsFrom, onUploaded }: SheetChooserProps): ReactNode {
  const id = useId();
  const [sent, setSent] = useState(0);
  const [dragging, setDragging] = useState(false);
  const upload = useUploadSheet(setSent, optionsFrom);

  function onChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    setSent(0);
    if (file) upload.mutate(file, { onSuccess: (job) => job && onUploaded(job._id) });
    // The same file can then be chosen again after a failure.
    target.value = '';
  }

  return (
    <div className={styles.stack}>
      {upload.isError && (
        <p role="alert" className="alert alert-danger mb-0 text-break">
          {reasonOf(upload.error)}
        </p>
      )}
      {optionsFrom && (
        <p className="mb-0">
          The next file keeps your options and column matches.{' '}
          <Link to={PATHS.importProducts}>Start without them</Link>
        </p>
      )}
      {upload.isPending ? (
        <Panel>
          <ProgressBar label={`Uploading ${upload.variables.name}`} share={sent} />
        </Panel>
      ) : (
        <div className={styles.drop} data-dragging={dragging}>
          <FileUp size={36} />
          <label htmlFor={id}>Spreadsheet</label>
          <span className="btn btn-primary" aria-hidden>
            Choose a File
          </span>
          <p id={`${id}-limits`}>Or drop it here. {LIMITS_TEXT}.</p>
          {/* It covers the whole area, so the browser itself takes a dropped file. */}
          <input
            id={id}
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            aria-describedby={`${id}-limits`}
            onChange={onChosen}
            onDragEnter={() => setDragging(true)}
            onDragLeave={() => setDragging(false)}
            onDrop={() => setDragging(false)}
          />
        </div>
      )}
      <PhotosPanel />
      <HowItWorks />
      <LinkedPicturesPanel />
    </div>
  );
}
