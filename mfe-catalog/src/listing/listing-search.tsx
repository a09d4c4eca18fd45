import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { useTypedSearch } from '@haat/shared-ui/lists/use-typed-search';
import type { ReactNode } from 'react';

interface ListingSearchProps {
  placeholder: string;
  /** The query in the URL. */
  query: string;
  onSearch: (query: string) => void;
}

export function ListingSearch({ placeholder, query, onSearch }: ListingSearchProps): ReactNode {
  const { text, setText, searchNow } = useTypedSearch(query, onSearch);
  // Leaving the box searches at once, so a late search cannot replace the page that a link has just opened.
  return (
    <div onBlur={searchNow} onKeyDown={(event) => event.key === 'Enter' && searchNow()}>
      <SearchBox placeholder={placeholder} value={text} onChange={setText} replayKey="search" />
    </div>
  );
}
