import { Link } from '@haat/shared-contracts/browser/router';
import { searchPath } from '@haat/shared-contracts/paths';
import type { SearchCount } from '@haat/shared-contracts/search/search-report';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import styles from './search.module.css';

interface SearchCountsPanelProps {
  title: string;
  empty: string;
  searches: SearchCount[];
  onAddSynonym: (words: string) => void;
}

export function SearchCountsPanel({
  title,
  empty,
  searches,
  onAddSynonym,
}: SearchCountsPanelProps): ReactNode {
  return (
    <Panel title={title}>
      {searches.length === 0 ? (
        <p className={styles.quiet}>{empty}</p>
      ) : (
        <ol className={styles.searches}>
          {searches.map(({ words, count }) => (
            <li key={words}>
              <span className={styles.words}>
                {words}
                <span className={styles.quiet}>
                  {count.toLocaleString('en-IN')} {count === 1 ? 'search' : 'searches'}
                </span>
              </span>
              <Link to={searchPath(words)} className="btn btn-link" aria-label={`Try ${words}`}>
                Try
              </Link>
              <button
                type="button"
                className="btn btn-outline-secondary"
                aria-label={`Add Synonym for ${words}`}
                onClick={() => onAddSynonym(words)}
              >
                Add Synonym
              </button>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}
