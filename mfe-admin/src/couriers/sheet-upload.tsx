/** Uploads a courier's file, shows what it would change, and applies it. The browser keeps the file in between. */

import type { Reply } from '@haat/shared-contracts/api/protocol';
import { CallError, reasonOf } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import type { SheetHeaders, SheetOutcome, SheetRow } from '@haat/shared-contracts/couriers/couriers';
import { COURIER_LIMITS } from '@haat/shared-contracts/couriers/sheet-columns';
import { counted } from '@haat/shared-contracts/text/counted';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { useState, type ReactNode } from 'react';
import Button from 'react-bootstrap/Button';
import { useChange } from '../use-change';
import { ColumnMatches } from './column-matches';
import styles from './couriers.module.css';
import { FileButton, formDataOf } from './file-button';
import { SheetRows } from './sheet-rows';

type Query = Record<string, string>;
type Send = (request: {
  body: FormData;
  query: Query;
  timeout: 0;
}) => Promise<Reply<SheetOutcome> | undefined>;

interface SheetUploadProps {
  label: string;
  /** The name on screen of each column that is read. */
  columns: Record<string, string>;
  /** What a row that changes something is, such as 'change' or 'payment'. */
  noun: string;
  preview: Send;
  apply: Send;
}

function headersIn(error: unknown): SheetHeaders | undefined {
  const data = error instanceof CallError ? (error.data as Partial<SheetHeaders> | null) : null;
  return data?.headers && data.columns && { headers: data.headers, columns: data.columns };
}

export function SheetUpload({ label, columns, noun, ...send }: SheetUploadProps): ReactNode {
  const [upload, setUpload] = useState<{ file: File; chosen: Query }>();
  // Kept while the next preview loads, so that a column's list keeps the focus.
  const [found, setFound] = useState<SheetHeaders & { incomplete: boolean }>();
  const preview = useMutation({
    async mutationFn({ file, chosen }: NonNullable<typeof upload>) {
      if (file.size > COURIER_LIMITS.bytes)
        throw new CallError(
          `The file is over ${COURIER_LIMITS.bytes / 2 ** 20} MB. Export fewer days at a time.`,
          413,
        );
      return (await send.preview({ body: formDataOf(file), query: chosen, timeout: 0 }))?.data;
    },
    onSettled(outcome, error) {
      const headers = outcome ?? headersIn(error);
      setFound((last) => headers && { ...headers, incomplete: Boolean(error) || Boolean(last?.incomplete) });
    },
  });
  const apply = useChange({
    send: ({ file, query }: { file: File; query: Query }) =>
      send.apply({ body: formDataOf(file), query, timeout: 0 }),
    topics: ['orders', 'products'],
    failureNotice: 'Unable to apply the file',
  });

  function startPreview(next: typeof upload): void {
    if (next?.file !== upload?.file) setFound(undefined);
    setUpload(next);
    apply.reset();
    if (next) preview.mutate(next);
    else preview.reset();
  }

  const applied = apply.data?.data;
  const outcome = applied ?? preview.data;
  const rows = (kind: SheetRow['outcome']): SheetRow[] =>
    outcome?.rows.filter((row) => row.outcome === kind) ?? [];
  const changes = counted(rows('change').length, noun);
  const leftOut = rows('left-out').length > 0 ? `, ${counted(rows('left-out').length, 'row')} left out` : '';

  return (
    <>
      <div className={styles.actions}>
        <FileButton
          label={label}
          busy={preview.isPending}
          onChosen={(file) => startPreview({ file, chosen: {} })}
        />
        {upload && !applied && preview.data && rows('change').length > 0 && (
          <BusyButton
            busy={apply.isPending}
            onClick={() =>
              apply.mutate(
                { file: upload.file, query: { ...upload.chosen, version: preview.data?.version ?? '' } },
                { onError: () => preview.mutate(upload) },
              )
            }
          >
            Apply {changes}
          </BusyButton>
        )}
        {upload && (
          <Button
            variant="outline-secondary"
            disabled={apply.isPending}
            onClick={() => startPreview(undefined)}
          >
            Close
          </Button>
        )}
      </div>
      <div role="status" className="text-break">
        {upload && outcome && (
          <p className={`alert ${leftOut ? 'alert-warning' : 'alert-success'} mt-3 mb-1`}>
            <strong>{upload.file.name}:</strong>{' '}
            {rows('change').length === 0
              ? 'nothing to change'
              : `${changes} ${applied ? 'applied' : 'to apply'}`}
            {leftOut}.
          </p>
        )}
      </div>
      {preview.isError && (
        <p role="alert" className="alert alert-danger mt-3 mb-1 text-break">
          {reasonOf(preview.error)}
        </p>
      )}
      {upload && found && !applied && (
        <ColumnMatches
          columns={columns}
          found={{ ...found, columns: { ...found.columns, ...upload.chosen } }}
          open={found.incomplete}
          onChosen={(column, header) =>
            startPreview({ ...upload, chosen: { ...upload.chosen, [column]: header } })
          }
        />
      )}
      <SheetRows title="Left Out" rows={rows('left-out')} open />
      <SheetRows title={applied ? 'Applied' : 'To Apply'} rows={rows('change')} open={!applied} />
      <SheetRows title="Unchanged" rows={rows('same')} />
    </>
  );
}
