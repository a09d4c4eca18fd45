import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { isFiltered } from '../listing/listing-choices';
import styles from '../listing/listing.module.css';
import type { Listing } from '../listing/use-listing';
import { useOnDemand } from '../use-on-demand';
import type { FilterDrawerProps } from './filter-drawer';

function fetchDrawer(): Promise<{ default: ComponentType<FilterDrawerProps> }> {
  return import(/* webpackChunkName: "filter-drawer" */ './filter-drawer');
}

export function FilterButton({ listing: { category, choices, apply } }: { listing: Listing }): ReactNode {
  const { Component: Drawer, fetching, load } = useOnDemand(fetchDrawer, 'The filters did not load.');
  const [open, setOpen] = useState(false);
  // Skip the promise if the drawer has loaded: React renders a state that is set in the click handler sooner.
  const show = (): void => (Drawer ? setOpen(true) : void load().then(setOpen));
  return (
    <>
      <IconButton
        icon={SlidersHorizontal}
        label="Filters"
        tone="outlined"
        className={styles.filterButton}
        aria-haspopup="dialog"
        aria-busy={fetching}
        data-replay="filters"
        data-in-use={isFiltered(choices) || choices.sort !== null}
        onClick={fetching ? undefined : show}
      />
      {Drawer && (
        <Drawer
          category={category}
          choices={choices}
          open={open}
          onApply={apply}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
