import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { copyPictures, getPictureCopies } from '@haat/shared-contracts/imports/calls';
import type { PictureCopies } from '@haat/shared-contracts/imports/pictures';
import { editProductPath } from '@haat/shared-contracts/paths';
import { counted } from '@haat/shared-contracts/text/counted';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { useChange } from '../use-change';
import { ProgressBar } from './progress-bar';

const POLL_MS = 2_000;

/** Shown while any product's picture is a link to another site. */
export function LinkedPicturesPanel(): ReactNode {
  const { data } = useQuery({
    queryKey: ['products', 'mfe-admin', 'picture-copies'],
    queryFn: async ({ signal }) => (await callApi(getPictureCopies, { signal }))?.data ?? null,
    refetchInterval: ({ state }) => (state.data?.waiting ? POLL_MS : false),
  });
  const copy = useChange<undefined, PictureCopies>({
    send: () => callApi(copyPictures, { basedOn: undefined }),
    topics: ['products'],
    failureNotice: true,
  });
  if (!data?.linked) return null;
  const { linked, waiting, failures } = data;
  return (
    <Panel title="Linked Pictures">
      <p>
        Your products have {counted(linked, 'picture')} on other sites. Copy them here before you close your
        old shop.
      </p>
      {waiting > 0 ? (
        <ProgressBar label={`${counted(waiting, 'picture')} to go. It goes on if you leave this page.`} />
      ) : (
        <BusyButton variant="outline-secondary" busy={copy.isPending} onClick={() => copy.mutate(undefined)}>
          Copy into the Shop
        </BusyButton>
      )}
      {failures.length > 0 && (
        <ul aria-label="Not copied" className="mt-3 mb-0 text-break">
          {failures.map(({ productId, title, link, reason }) => (
            <li key={productId + link}>
              <Link to={editProductPath(productId)}>{title}</Link>: {link} was not copied. {reason}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
