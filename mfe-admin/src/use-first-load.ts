import { useQueryClient } from '@haat/shared-contracts/browser/query';
import { useEffect, useState } from 'react';

/** True until every query that the page began with has its answer. A page of several panels then appears at once, and none moves. */
export function useFirstLoad(): boolean {
  const queries = useQueryClient();
  const [loading, setLoading] = useState(true);
  useEffect(() => {
    if (!loading) return undefined;
    const check = (): void => {
      if (queries.isFetching({ predicate: ({ state }) => state.status === 'pending' }) === 0)
        setLoading(false);
    };
    check();
    // Later than the panels hear of their answers, so that they are complete when they appear.
    return queries.getQueryCache().subscribe(() => void setTimeout(check));
  }, [queries, loading]);
  return loading;
}
