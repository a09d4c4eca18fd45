import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { listBundles } from '@haat/shared-contracts/releases/calls';
import { Page } from '@haat/shared-ui/layout/page';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { useState, type ReactNode } from 'react';
import { BundleSection } from './bundle-section';
import { PreviewBar } from './preview-bar';

/** Keeps a canary's counts up to date on an open page. */
const REFRESH_MS = 15_000;

export default function ReleasesPage(): ReactNode {
  const query = useQuery({
    queryKey: ['releases', 'mfe-admin'],
    queryFn: async ({ signal }) => (await callApi(listBundles, { signal }))?.data ?? [],
    refetchInterval: REFRESH_MS,
  });
  const [chosen, setChosen] = useState<Record<string, string | undefined>>({});
  const previewIds = (query.data ?? []).flatMap(({ name, liveId }) =>
    chosen[name] === liveId ? [] : (chosen[name] ?? []),
  );
  return (
    <Page
      title="Releases"
      description="The code that shoppers get, bundle by bundle. Sizes are compressed."
      width="medium"
    >
      {!query.data && <Waiting query={query} />}
      {query.data?.map((bundle) => (
        <BundleSection
          key={bundle.name}
          bundle={bundle}
          previewId={chosen[bundle.name]}
          onPreview={(id) => setChosen({ ...chosen, [bundle.name]: id })}
        />
      ))}
      {previewIds.length > 0 && <PreviewBar key={previewIds.join()} releaseIds={previewIds} />}
    </Page>
  );
}
