import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { createPreview } from '@haat/shared-contracts/releases/calls';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { When } from '@haat/shared-ui/when';
import type { ReactNode } from 'react';
import { Findings } from './findings';
import styles from './releases.module.css';

/** Makes one link for the chosen releases. Give it a key that changes with them. */
export function PreviewBar({ releaseIds }: { releaseIds: string[] }): ReactNode {
  const {
    data: link,
    mutate,
    isPending,
  } = useMutation({
    mutationFn: async (releases: string[]) => (await callApi(createPreview, { body: { releases } }))?.data,
    meta: { failureNotice: true },
  });
  const url = link && new URL(link.url, window.location.href).href;
  return (
    <section aria-label="Preview link" className={styles.preview}>
      {link ? (
        <>
          <input
            className="form-control"
            aria-label="Link to share"
            readOnly
            value={url}
            onFocus={(event) => event.target.select()}
          />
          <a className="btn btn-primary" href={url} target="_blank" rel="noreferrer">
            Open
          </a>
          <small>
            It works until <When at={link.expiresAt} />. A private window keeps it apart from your own login.
          </small>
          {link.findings.length > 0 && (
            <div className="alert alert-warning m-0">
              <Findings title="The gate would refuse to promote this." findings={link.findings} />
            </div>
          )}
        </>
      ) : (
        <>
          <span>
            The live shop, with{' '}
            {releaseIds.length === 1 ? 'this release' : `these ${releaseIds.length} releases`} swapped in
          </span>
          <BusyButton busy={isPending} onClick={() => mutate(releaseIds)}>
            Make Link
          </BusyButton>
        </>
      )}
    </section>
  );
}
