import { Link } from '@haat/shared-contracts/browser/router';
import type { ReactNode } from 'react';
import { defaultSort, toParams } from './listing-choices';
import styles from './quick-choices.module.css';
import { SortSelect } from './sort-select';
import type { Listing } from './use-listing';

/** The sort and the sub-categories, in sight. A search overrides sub-categories, so choosing one ends it. */
export function QuickChoices({
  listing: { category, choices, list, apply },
}: {
  listing: Listing;
}): ReactNode {
  const subCategories = category?.subCategories ?? [];
  const rated = list.items.some(({ rating }) => rating.count > 0);
  const first = defaultSort(choices.query);
  return (
    <div className={styles.row} data-keep-clear>
      <SortSelect
        value={choices.sort ?? first}
        extra={rated ? [first, 'rating'] : [first]}
        onChange={(sort) => apply({ sort })}
      />
      {subCategories.length > 1 && (
        <nav aria-label="Sub-categories">
          {subCategories.map(({ _id, name }) => {
            const chosen = choices.subCategories?.join() === _id;
            const search = String(toParams({ ...choices, query: '', subCategories: chosen ? null : [_id] }));
            return (
              <Link key={_id} to={{ search }} aria-current={chosen}>
                {name}
              </Link>
            );
          })}
        </nav>
      )}
    </div>
  );
}
