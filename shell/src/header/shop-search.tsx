import { LIMITS } from '@haat/shared-contracts/limits';
import { PATHS } from '@haat/shared-contracts/paths';
import { useTypedSearch } from '@haat/shared-ui/lists/use-typed-search';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useMatch, useNavigate } from 'react-router-dom';
import styles from './shop-search.module.css';

const LABEL = 'Search all products';

/** It is also the search page's own box, so the focus and the letters stay as that page opens under it. */
export function ShopSearch(): ReactNode {
  const navigate = useNavigate();
  const { search } = useLocation();
  const onResults = useMatch(PATHS.search) !== null;
  const query = (onResults && new URLSearchParams(search).get('q')?.trim()) || '';

  const { text, setText, searchNow } = useTypedSearch(query, (wanted) => {
    // Filters last while a search is reworded, and go when it starts or is cleared.
    const params = new URLSearchParams(query && wanted ? search : '');
    if (wanted) params.set('q', wanted);
    void navigate({ pathname: PATHS.search, search: String(params) }, { replace: onResults });
  });

  return (
    <form
      role="search"
      action={PATHS.search}
      aria-label="Whole shop"
      className={styles.search}
      data-on-results={onResults}
      onSubmit={(event) => {
        event.preventDefault();
        searchNow();
        // This also puts a phone's keyboard away.
        document.getElementById('main')?.focus({ preventScroll: true });
      }}
    >
      <label>
        <Search size={20} />
        <input
          type="search"
          name="q"
          data-replay="top-search"
          placeholder={LABEL}
          aria-label={LABEL}
          autoComplete="off"
          enterKeyHint="search"
          maxLength={LIMITS.searchLength}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
    </form>
  );
}
