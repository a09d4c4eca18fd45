import { useEffect } from 'react';

/** Only a browser counts, since the server runs no effects. A listing without words does not load the code. */
export function useCountSearch(query: string): void {
  useEffect(() => {
    if (!query) return undefined;
    const replaced = new AbortController();
    import(/* webpackChunkName: "count-search" */ './count-search').then(
      ({ countWhenSettled }) => countWhenSettled(query, replaced.signal),
      () => undefined,
    );
    return () => replaced.abort();
  }, [query]);
}
