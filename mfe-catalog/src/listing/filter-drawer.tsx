import { PRODUCT_SORTS } from '@haat/shared-contracts/api';
import type { Category } from '@haat/shared-contracts/entities';
import { Drawer } from '@haat/shared-ui/layout/drawer';
import { useState, type ComponentProps, type ReactNode } from 'react';
import styles from './filter-drawer.module.css';
import { narrowTo, NO_FILTERS, SORT_LABELS, type Filters, type ListingChoices } from './listing-choices';

export interface FilterDrawerProps {
  category: Category;
  choices: ListingChoices;
  open: boolean;
  onApply: (filters: Filters) => void;
  onClose: () => void;
}

function Option({ label, ...input }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.option}>
      <input className="form-check-input" {...input} />
      {label}
    </label>
  );
}

/** Nothing changes until Apply Filters: closing the drawer drops what was ticked. */
export function FilterDrawer({ category, choices, open, onApply, onClose }: FilterDrawerProps): ReactNode {
  const [draft, setDraft] = useState<Filters>();
  const { subCategories, sort } = draft ?? choices;
  const checked = subCategories ?? category.subCategories.map(({ _id }) => _id);
  const allChecked = subCategories === null;

  const check = (ids: string[]): void => setDraft({ sort, subCategories: narrowTo(category, ids) });
  const close = (): void => {
    setDraft(undefined);
    onClose();
  };
  const apply = (): void => {
    onApply({ subCategories, sort });
    close();
  };

  const footer = (
    <div className={styles.buttons}>
      <button type="button" className="btn btn-outline-secondary" onClick={() => setDraft(NO_FILTERS)}>
        Reset
      </button>
      <button type="button" className="btn btn-primary" onClick={apply}>
        Apply Filters
      </button>
    </div>
  );
  return (
    <Drawer title="Filters & Sorting" side="end" width="333px" open={open} onClose={close} footer={footer}>
      {category.subCategories.length > 0 && (
        <fieldset className={styles.group} disabled={choices.query !== ''}>
          <legend>Sub Categories</legend>
          {choices.query ? (
            <p className={styles.note}>A search looks in all of them. Clear it to choose.</p>
          ) : (
            <button
              type="button"
              className={`btn btn-link btn-sm ${styles.all}`}
              onClick={() => (allChecked ? check([]) : setDraft({ sort, subCategories: null }))}
            >
              {allChecked ? 'Clear All' : 'Select All'}
            </button>
          )}
          {category.subCategories.map(({ _id, name }) => (
            <Option
              key={_id}
              type="checkbox"
              label={name}
              checked={checked.includes(_id)}
              onChange={({ target }) =>
                check(target.checked ? [...checked, _id] : checked.filter((id) => id !== _id))
              }
            />
          ))}
        </fieldset>
      )}
      <fieldset className={styles.group}>
        <legend>Sort By</legend>
        {PRODUCT_SORTS.map((option) => (
          <Option
            key={option}
            type="radio"
            name="sort"
            label={SORT_LABELS[option]}
            checked={option === sort}
            onChange={() => setDraft({ subCategories, sort: option })}
          />
        ))}
      </fieldset>
    </Drawer>
  );
}
