import { MOST_CHOSEN, type FacetValue } from '@haat/shared-contracts/search';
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
  const own = chosen.filter((each) => each.startsWith(prefix)).map((each) => each.slice(prefix.length));
  const counts = new Map(counted?.map(({ value, count }) => [value, count]));
  const values = [...new Set([...offered.map(({ value }) => value), ...counts.keys(), ...own])];
  if (values.length === 0) return null;

  const found = values.filter((value) => labelOf(value).toLowerCase().includes(text.trim().toLowerCase()));
  const shown = found.filter((value, rank) => rank < most || own.includes(value));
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
          count={counted && (counts.get(value) ?? 0)}
          checked={own.includes(value)}
          disabled={chosen.length >= MOST_CHOSEN && !own.includes(value)}
          onChange={(checked) =>
            onChange(checked ? [...chosen, prefix + value] : chosen.filter((each) => each !== prefix + value))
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
