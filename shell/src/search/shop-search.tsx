import { LIMITS } from '@haat/shared-contracts/limits';
import { PATHS } from '@haat/shared-contracts/paths';
import { useTypedSearch } from '@haat/shared-ui/lists/use-typed-search';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useMatch, useNavigate } from 'react-router-dom';
import { lazyModule, useLazyModule } from '../loading/lazy-module';
import styles from './shop-search.module.css';

const LABEL = 'Search all products';

const listModule = lazyModule(() => import(/* webpackChunkName: "suggestions" */ './suggestion-list'));

/** This also puts a phone's keyboard away. */
function focusResults(): void {
  document.getElementById('main')?.focus({ preventScroll: true });
}

/** It is also the search page's own box, so the focus and the letters stay as that page opens under it. */
export function ShopSearch(): ReactNode {
  const navigate = useNavigate();
  const current = new URLSearchParams(useLocation().search);
  const onResults = useMatch(PATHS.search) !== null;
  const query = (onResults && current.get('q')?.trim()) || '';

  const [focusedInput, setFocusedInput] = useState<HTMLInputElement>();
  const list = useLazyModule(listModule, focusedInput !== undefined);

  /** The last search's filters could hide everything that the new one finds, so only the sort is kept. */
  function search(wanted: string): void {
    const params = new URLSearchParams(wanted && { q: wanted });
    const sort = onResults && current.get('sort');
    if (sort) params.set('sort', sort);
    void navigate({ pathname: PATHS.search, search: String(params) }, { replace: onResults });
  }
  const { text, setText, searchNow } = useTypedSearch(query, search);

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
        focusResults();
      }}
    >
      <label>
        <Search size={20} />
        <input
          type="search"
          name="q"
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={false}
          data-replay="top-search"
          placeholder={LABEL}
          aria-label={LABEL}
          autoComplete="off"
          enterKeyHint="search"
          maxLength={LIMITS.searchLength}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onFocus={(event) => setFocusedInput(event.target)}
          onBlur={() => setFocusedInput(undefined)}
        />
      </label>
      {focusedInput && list.status === 'ready' && (
        <list.value input={focusedInput} text={text} onSearch={search} onDone={focusResults} />
      )}
    </form>
  );
}
