import type { BundleOverview, ReleaseSummary } from '@haat/shared-contracts/releases/overview';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { DataTable } from '@haat/shared-ui/lists/data-table';
import { useState, type ReactNode } from 'react';
import { useChangeRelease, type ReleaseRequest } from './change-release';
import { Refusal } from './findings';
import { History } from './history';
import { releaseColumns } from './release-columns';
import { ReleaseErrors } from './release-errors';
import styles from './releases.module.css';

const SHOWN_AT_FIRST = 3;

/** Without either, this page could not be reached to undo it. */
const NEEDED = ['shell', 'mfe-admin'];

interface Question extends ReleaseRequest {
  label: string;
  text: string;
}

interface BundleSectionProps {
  bundle: BundleOverview;
  /** The release of this bundle that is chosen for the preview. */
  previewId: string | undefined;
  onPreview: (id: string | undefined) => void;
}

/** A rollback undoes the latest change, and only once. */
function rollbackOf({ name, canary, history: [last] }: BundleOverview): Question | undefined {
  if (canary) return { label: 'Withdraw Canary', text: `No browser will get ${canary.id} any more.` };
  if (last?.action === 'disable')
    return { label: 'Enable', text: `${name} comes back, at ${last.previousId}.` };
  if (last?.action !== 'promote' && !(last?.action === 'built-in' && last.previousId)) return undefined;
  const text = last.previousId
    ? `${name} goes back to its earlier release.`
    : `${name} and its pages leave the shop.`;
  return { label: 'Roll Back', text };
}

export function BundleSection({ bundle, previewId, onPreview }: BundleSectionProps): ReactNode {
  const { name, liveId, canary, releases } = bundle;
  const change = useChangeRelease(bundle);
  const [showAll, setShowAll] = useState(false);
  // The question is kept after closing, so its text stays during the dialog's animation.
  const [dialog, setDialog] = useState<{ open: boolean; question?: Question }>({ open: false });
  const ask = (question: Question): void => setDialog({ open: true, question });
  const close = (): void => setDialog({ ...dialog, open: false });
  const rollback = rollbackOf(bundle);
  const shown = releases.filter(
    ({ id }, at) => showAll || at < SHOWN_AT_FIRST || id === liveId || id === canary?.id,
  );

  function actions({ id }: ReleaseSummary): ReactNode {
    if (id === liveId) return null;
    const chosen = id === previewId;
    const text = `Every shopper gets ${name} ${id} at their next page load.`;
    return (
      <div className={styles.actions}>
        <label className="btn btn-outline-secondary btn-sm">
          <input
            type="checkbox"
            className="form-check-input m-0"
            aria-label={`Preview ${id}`}
            checked={chosen}
            onChange={() => onPreview(chosen ? undefined : id)}
          />
          Preview
        </label>
        <BusyButton
          variant="outline-primary"
          className="btn-sm"
          aria-label={`Promote ${id}`}
          busy={change.isPending && change.variables.id === id}
          onClick={() => ask({ id, label: 'Promote', text })}
        >
          Promote
        </BusyButton>
      </div>
    );
  }

  return (
    <section aria-label={name} className={styles.bundle}>
      <div className={styles.head}>
        <h2>
          {name} {!liveId && !canary && <small>Not in the shop</small>}
        </h2>
        {liveId && !NEEDED.includes(name) && (
          <BusyButton
            variant="outline-secondary"
            className="btn-sm"
            busy={change.isPending && change.variables.disable === true}
            onClick={() =>
              ask({
                disable: true,
                label: 'Disable',
                text: `${name} and its pages leave the shop, until you enable it.`,
              })
            }
          >
            Disable
          </BusyButton>
        )}
        {rollback && (
          <BusyButton
            variant="outline-secondary"
            className="btn-sm"
            busy={change.isPending && !change.variables.id && !change.variables.disable}
            onClick={() => ask(rollback)}
          >
            {rollback.label}
          </BusyButton>
        )}
      </div>
      {change.error && <Refusal error={change.error} />}
      <DataTable
        label={`Releases of ${name}`}
        columns={releaseColumns(bundle, actions)}
        rows={shown}
        keyOf={({ id }) => id}
      />
      {shown.length < releases.length && (
        <button type="button" className="btn btn-link btn-sm" onClick={() => setShowAll(true)}>
          Show all {releases.length} releases
        </button>
      )}
      {shown.map(
        (release) =>
          release.errorGroups > 0 && <ReleaseErrors key={release.id} bundle={name} release={release} />,
      )}
      <History changes={bundle.history} />
      <ConfirmDialog
        open={dialog.open}
        title={`${dialog.question?.label}?`}
        text={dialog.question?.text}
        confirmLabel={dialog.question?.label}
        tone="primary"
        onCancel={close}
        onConfirm={() => {
          if (dialog.question) change.mutate(dialog.question);
          close();
        }}
      />
    </section>
  );
}
