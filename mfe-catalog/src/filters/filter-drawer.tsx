import type { Category } from '@haat/shared-contracts/catalog/product';
import { Drawer } from '@haat/shared-ui/layout/drawer';
import { useState, type ReactNode } from 'react';
import { NO_FILTERS, type ListingChoices } from '../listing/listing-choices';
import { fromDraft, priceError, toDraft, type Draft } from './draft';
import styles from './filter-drawer.module.css';
import { FilterGroups } from './filter-groups';

export interface FilterDrawerProps {
  category: Category | undefined;
  choices: ListingChoices;
  open: boolean;
  onApply: (choices: ListingChoices) => void;
  onClose: () => void;
}

/** Nothing changes until Apply Filters: closing the drawer drops what was ticked. */
export default function FilterDrawer({
  category,
  choices,
  open,
  onApply,
  onClose,
}: FilterDrawerProps): ReactNode {
  const [edited, setEdited] = useState<Draft>();
  // A half-typed price is often invalid, so the error shows only after Apply is pressed.
  const [refused, setRefused] = useState(false);
  const draft = edited ?? toDraft(choices);
  const error = priceError(draft);

  const close = (): void => {
    setEdited(undefined);
    setRefused(false);
    onClose();
  };
  const apply = (): void => {
    if (error) return setRefused(true);
    onApply(fromDraft(draft));
    close();
  };

  const footer = (
    <div className={styles.buttons}>
      {refused && error && <p role="alert">{error}</p>}
      <button
        type="button"
        className="btn btn-outline-secondary"
        onClick={() => setEdited(toDraft({ ...choices, ...NO_FILTERS, sort: null }))}
      >
        Reset
      </button>
      <button type="button" className="btn btn-primary" onClick={apply}>
        Apply Filters
      </button>
    </div>
  );
  return (
    <Drawer title="Filters & Sorting" side="end" width="333px" open={open} onClose={close} footer={footer}>
      <FilterGroups
        category={category}
        draft={draft}
        onChange={(changes) => setEdited({ ...draft, ...changes })}
      />
    </Drawer>
  );
}
