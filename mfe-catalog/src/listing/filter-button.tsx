import type { Category } from '@haat/shared-contracts/entities';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { bus } from '../bus';
import type { FilterDrawerProps } from './filter-drawer';
import { NO_FILTERS, type Filters, type ListingChoices } from './listing-choices';
import styles from './listing.module.css';

interface FilterButtonProps {
  category: Category;
  choices: ListingChoices;
  onApply: (filters: Filters) => void;
}

/** The drawer's code is fetched at the first press. If that fails the listing stays, and a press tries again. */
export function FilterButton({ category, choices, onApply }: FilterButtonProps): ReactNode {
  const [Drawer, setDrawer] = useState<ComponentType<FilterDrawerProps>>();
  const [open, setOpen] = useState(false);
  const [fetching, setFetching] = useState(false);
  const inUse = choices.subCategories !== null || choices.sort !== NO_FILTERS.sort;

  async function openDrawer(): Promise<void> {
    setFetching(true);
    try {
      const { FilterDrawer } = await import(/* webpackChunkName: "filter-drawer" */ './filter-drawer');
      setDrawer(() => FilterDrawer);
      setOpen(true);
    } catch {
      const detail = 'Check your connection and try again.';
      bus.send('notice:show', { kind: 'error', text: 'The filters did not load.', detail });
    } finally {
      setFetching(false);
    }
  }

  return (
    <>
      <IconButton
        icon={SlidersHorizontal}
        label="Filters"
        tone="outlined"
        className={styles.filterButton}
        aria-haspopup="dialog"
        aria-busy={fetching}
        data-in-use={inUse}
        onClick={fetching ? undefined : () => void openDrawer()}
      />
      {Drawer && (
        <Drawer
          category={category}
          choices={choices}
          open={open}
          onApply={onApply}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
