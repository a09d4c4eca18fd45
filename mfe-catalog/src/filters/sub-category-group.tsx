import type { Category } from '@haat/shared-contracts/catalog/product';
import type { FacetValue } from '@haat/shared-contracts/search/facets';
import type { ReactNode } from 'react';
import { narrowTo, type Filters, type ListingChoices } from '../listing/listing-choices';
import styles from './filter-drawer.module.css';
import { Tick } from './tick';

interface SubCategoryGroupProps {
  category: Category;
  choices: ListingChoices;
  counted: FacetValue[] | undefined;
  onChange: (subCategories: Filters['subCategories']) => void;
}

/** Unlike the other filters, these all start checked. */
export function SubCategoryGroup({ category, choices, counted, onChange }: SubCategoryGroupProps): ReactNode {
  if (category.subCategories.length === 0) return null;
  const { subCategories, query } = choices;
  const checked = subCategories ?? category.subCategories.map(({ _id }) => _id);
  return (
    <fieldset className={styles.group} disabled={query !== ''}>
      <legend>Sub Categories</legend>
      {query ? (
        <p className={styles.note}>A search looks in all of them. Clear it to choose.</p>
      ) : (
        <button
          type="button"
          className={`btn btn-link btn-sm ${styles.all}`}
          onClick={() => onChange(subCategories ? null : [])}
        >
          {subCategories ? 'Select All' : 'Clear All'}
        </button>
      )}
      {category.subCategories.map(({ _id, name }) => (
        <Tick
          key={_id}
          label={name}
          count={counted && (counted.find(({ value }) => value === _id)?.count ?? 0)}
          checked={checked.includes(_id)}
          onChange={(on) =>
            onChange(narrowTo(category, on ? [...checked, _id] : checked.filter((id) => id !== _id)))
          }
        />
      ))}
    </fieldset>
  );
}
