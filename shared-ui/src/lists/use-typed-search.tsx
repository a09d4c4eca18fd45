import { useLocation } from '@haat/shared-contracts/browser/router';
import { useEffect, useEffectEvent, useState } from 'react';

const TYPING_PAUSE_MS = 250;

interface TypedSearch {
  text: string;
  setText: (text: string) => void;
  searchNow: () => void;
}

/**
 * The text of a search box whose `query` lives in the URL. It is held apart from the results, so a keystroke
 * redraws only the box and never waits for the router.
 */
export function useTypedSearch(query: string, onSearch: (query: string) => void): TypedSearch {
  const [text, setText] = useState(query);
  const [sent, setSent] = useState<string>();

  // A link or Back sets the text. The box's own search must not: more may have been typed since.
  const { key } = useLocation();
  const [seenKey, setSeenKey] = useState(key);
  if (key !== seenKey) {
    setSeenKey(key);
    setSent(undefined);
    if (query !== sent) setText(query);
  }

  const wanted = text.trim();
  const searchNow = (): void => {
    if (wanted === query) return;
    setSent(wanted);
    onSearch(wanted);
  };
  const searchAfterPause = useEffectEvent(searchNow);
  useEffect(() => {
    if (wanted === query) return undefined;
    const timer = setTimeout(() => searchAfterPause(), wanted ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [wanted, query]);

  return { text, setText, searchNow };
}
