import { filterKey } from '@haat/shared-contracts/search/filter-key';
import { MAX_CHOSEN, type FacetValue } from '@haat/shared-contracts/search/facets';
import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { useState, type ReactNode } from 'react';
import styles from './filter-drawer.module.css';
import { Tick } from './tick';

const FEW = 8;
/** Sizes and colours are quicker to scan than to type. */
const FEW_OPTIONS = 24;
const MORE_AT_A_PRESS = 40;

interface ValueGroupProps {
  legend: string;
  /** What there is with no filter, so that no row comes or goes as the shopper ticks. */
  offered: FacetValue[];
  /** Under the pending choices. Undefined when they could not be counted. */
  counted: FacetValue[] | undefined;
  /** The whole filter, which for options holds other groups' values too. */
  chosen: string[];
  /** Stands before each of this group's values in `chosen`. */
  prefix?: string;
  labelOf?: (value: string) => string;
  onChange: (chosen: string[]) => void;
}

/** Checkboxes with counts. A long list starts short, and can be searched. */
export function ValueGroup(props: ValueGroupProps): ReactNode {
  const { legend, offered, counted, chosen, prefix = '', labelOf = (value) => value, onChange } = props;
  const [text, setText] = useState('');
  const [most, setMost] = useState(FEW);
  // A link may spell a value in another case than the shop does, so values are compared by their keys.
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
  const shown = found.filter((value, rank) => rank < most || isChosen(value));
  return (
    <fieldset className={styles.group}>
      <legend>{legend}</legend>
      {values.length > (prefix ? FEW_OPTIONS : FEW) && (
        <SearchBox placeholder={`Search ${legend}`} value={text} onChange={setText} className={styles.find} />
      )}
      {shown.map((value) => (
        <Tick
          key={value}
          label={labelOf(value)}
          count={counted && (counts.get(keyOf(value)) ?? 0)}
          checked={isChosen(value)}
          disabled={chosen.length >= MAX_CHOSEN && !isChosen(value)}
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
          onClick={() => setMost(most + MORE_AT_A_PRESS)}
        >
          Show more ({found.length - shown.length})
        </button>
      )}
    </fieldset>
  );
}
