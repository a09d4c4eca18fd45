import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { getSearchReport } from '@haat/shared-contracts/search/calls';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { SearchCountsPanel } from './search-counts-panel';
import styles from './search.module.css';

export const REPORT_DAYS = 30;

export function SearchReport({ onAddSynonym }: { onAddSynonym: (words: string) => void }): ReactNode {
  const query = useQuery({
    queryKey: ['search-report', 'mfe-admin'],
    queryFn: async ({ signal }) =>
      (await callApi(getSearchReport, { query: { days: REPORT_DAYS }, signal }))?.data ?? null,
  });
  if (!query.data) return <Waiting query={query} />;
  return (
    <div className={styles.report}>
      <SearchCountsPanel
        title="Found Nothing"
        empty="No search has come up empty."
        searches={query.data.foundNothing}
        onAddSynonym={onAddSynonym}
      />
      <SearchCountsPanel
        title="Most Frequent"
        empty="Nobody has searched yet."
        searches={query.data.frequent}
        onAddSynonym={onAddSynonym}
      />
    </div>
  );
}
