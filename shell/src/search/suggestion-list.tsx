import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { forgetSearches } from './forget-searches';
import { recentSearches, rememberSearch } from './recent-searches';
import { suggestionGroups } from './suggestion-groups';
import styles from './suggestions.module.css';
import { useCombobox } from './use-combobox';
import { useInputEvent } from './use-input-event';
import { useSuggestions } from './use-suggestions';

interface SuggestionListProps {
  input: HTMLInputElement;
  text: string;
  onSearch: (query: string) => void;
  /** Moves the focus out of the box. */
  onDone: () => void;
}

/** It is mounted while the box has the focus. */
export default function SuggestionList({ input, text, onSearch, onDone }: SuggestionListProps): ReactNode {
  const navigate = useNavigate();
  const typed = text.trim();
  const [recent, setRecent] = useState(recentSearches);

  // Typing searches by itself, so the words in the box are a search, unless a suggestion replaced them.
  const replaced = useRef(false);
  useInputEvent(input, 'blur', () => {
    if (!replaced.current) rememberSearch(typed);
  });

  function leave(): void {
    replaced.current = true;
    onDone();
  }

  const groups = suggestionGroups(typed, recent, useSuggestions(typed), {
    search(query) {
      rememberSearch(query);
      onSearch(query);
      leave();
    },
    open(path) {
      void navigate(path);
      leave();
    },
    clearRecent() {
      forgetSearches();
      setRecent([]);
    },
  });
  const { listId, expanded, active, idOf } = useCombobox(
    input,
    text,
    groups.flatMap(({ options }) => options),
  );
  if (!expanded) return null;

  return (
    <div
      id={listId}
      role="listbox"
      aria-label="Suggestions"
      tabIndex={-1}
      className={styles.list}
      // A press would otherwise blur the box, and close the list before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      {groups.map(({ label, options }) => (
        <div key={label} role="group" aria-label={label}>
          {options.map((option) => (
            <div
              key={option.key}
              id={idOf(option)}
              role="option"
              aria-selected={option === active}
              className={styles.option}
              onClick={option.choose}
            >
              {option.content}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
