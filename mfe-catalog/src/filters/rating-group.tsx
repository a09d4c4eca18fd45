import type { FacetValue } from '@haat/shared-contracts/search/facets';
import type { ReactNode } from 'react';
import styles from './filter-drawer.module.css';
import { Tick } from './tick';

interface RatingGroupProps {
  chosen: number | null;
  counted: FacetValue[] | undefined;
  onChange: (minRating: number | null) => void;
}

export function RatingGroup({ chosen, counted, onChange }: RatingGroupProps): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>Rating</legend>
      {[4, 3].map((stars) => (
        <Tick
          key={stars}
          label={`Rated ${stars} and up`}
          count={counted && (counted.find(({ value }) => value === String(stars))?.count ?? 0)}
          checked={chosen === stars}
          onChange={(checked) => onChange(checked ? stars : null)}
        />
      ))}
    </fieldset>
  );
}
