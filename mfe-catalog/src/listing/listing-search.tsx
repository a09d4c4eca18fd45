import { useLocation, useNavigationType } from '@haat/shared-contracts/browser/router';
import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

const TYPING_PAUSE_MS = 250;

interface ListingSearchProps {
  placeholder: string;
  /** The query in the URL. */
  query: string;
  onSearch: (query: string) => void;
}

/** Holds the typed text itself, so a keystroke redraws only this box and never waits for the router. */
export function ListingSearch({ placeholder, query, onSearch }: ListingSearchProps): ReactNode {
  const [text, setText] = useState(query);

  // A link or Back sets the text. The box's own replacing of the URL must not: more may have been typed since.
  const { key } = useLocation();
  const typed = String(useNavigationType()) === 'REPLACE';
  const [seenKey, setSeenKey] = useState(key);
  if (key !== seenKey) {
    setSeenKey(key);
    if (!typed) setText(query);
  }

  const wanted = text.trim();
  const searchNow = (): void => {
    if (wanted !== query) onSearch(wanted);
  };
  const searchAfterPause = useEffectEvent(searchNow);
  useEffect(() => {
    if (wanted === query) return undefined;
    const timer = setTimeout(() => searchAfterPause(), wanted ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [wanted, query]);

  // Leaving the box searches at once, so a late search cannot replace the page that a link has just opened.
  return (
    <div onBlur={searchNow} onKeyDown={(event) => event.key === 'Enter' && searchNow()}>
      <SearchBox placeholder={placeholder} value={text} onChange={setText} />
    </div>
  );
}
