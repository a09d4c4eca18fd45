import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import { LIMITS } from '@haat/shared-contracts/limits';
import type { FacetValue } from '@haat/shared-contracts/search/facets';
import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { useState, type ReactNode } from 'react';
import styles from './filter-drawer.module.css';
import { Tick } from './tick';

const SHORT_LIST = 8;
/** Sizes and colours are quicker to scan than to type. */
const SHORT_OPTION_LIST = 24;
const SHOW_MORE_STEP = 40;

interface ValueGroupProps {
  legend: string;
  /** The values with no filter applied, so that rows stay in place as the shopper ticks them. */
  offered: FacetValue[];
  /** The counts for the choices that are not yet applied. Undefined if they have not loaded. */
  counted: FacetValue[] | undefined;
  /** The whole filter, which for options holds other groups' values too. */
  chosen: string[];
  /** Is put before each of this group's values in `chosen`. */
  prefix?: string;
  labelOf?: (value: string) => string;
  onChange: (chosen: string[]) => void;
}

/** Checkboxes with counts. A long list starts short, and can be searched. */
export function ValueGroup(props: ValueGroupProps): ReactNode {
  const { legend, offered, counted, chosen, prefix = '', labelOf = (value) => value, onChange } = props;
  const [text, setText] = useState('');
  const [limit, setLimit] = useState(SHORT_LIST);
  // A link may spell a value in a different letter case, so values are compared by their keys.
  const keyOf = (value: string): string => filterKey(prefix + value);
  const chosenKeys = chosen.map(filterKey);
  const isChosen = (value: string): boolean => chosenKeys.includes(keyOf(value));
  const own = chosen
    .filter((each) => filterKey(each).startsWith(filterKey(prefix)))
    .map((each) => each.slice(prefix.length));
  const counts = new Map(counted?.map(({ value, count }) => [keyOf(value), count]));
  const spellings = new Map<string, string>();
  for (const value of [...offered, ...(counted ?? [])].map((each) => each.value).concat(own)) {
    if (!spellings.has(keyOf(value))) spellings.set(keyOf(value), value);
  }
  const values = [...spellings.values()];
  if (values.length === 0) return null;

  const found = values.filter((value) => labelOf(value).toLowerCase().includes(text.trim().toLowerCase()));
  const shown = found.filter((value, rank) => rank < limit || isChosen(value));
  return (
    <fieldset className={styles.group}>
      <legend>{legend}</legend>
      {values.length > (prefix ? SHORT_OPTION_LIST : SHORT_LIST) && (
        <SearchBox placeholder={`Search ${legend}`} value={text} onChange={setText} className={styles.find} />
      )}
      {shown.map((value) => (
        <Tick
          key={value}
          label={labelOf(value)}
          count={counted && (counts.get(keyOf(value)) ?? 0)}
          checked={isChosen(value)}
          disabled={chosen.length >= LIMITS.filterValues && !isChosen(value)}
          onChange={(checked) =>
            onChange(
              checked
                ? [...chosen, prefix + value]
                : chosen.filter((each) => filterKey(each) !== keyOf(value)),
            )
          }
        />
      ))}
      {found.length === 0 && <p className={styles.note}>Nothing matches {text}.</p>}
      {shown.length < found.length && (
        <button
          type="button"
          className="btn btn-link btn-sm px-0"
          onClick={() => setLimit(limit + SHOW_MORE_STEP)}
        >
          Show more ({found.length - shown.length})
        </button>
      )}
    </fieldset>
  );
}
