import { useCategories } from '@haat/shared-contracts/browser/categories';
import type { Category } from '@haat/shared-contracts/catalog/product';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Loading } from '@haat/shared-ui/states/loading';
import type { ReactNode } from 'react';
import { NO_FILTERS } from '../listing/listing-choices';
import { fromDraft, type Draft } from './draft';
import styles from './filter-drawer.module.css';
import { useFacets } from './get-facets';
import { NamedGroups } from './named-groups';
import { PriceGroup } from './price-group';
import { RatingGroup } from './rating-group';
import { SortGroup } from './sort-group';
import { SubCategoryGroup } from './sub-category-group';
import { Tick } from './tick';
import { ValueGroup } from './value-group';

interface FilterGroupsProps {
  category: Category | undefined;
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

/** Mounted only while the drawer is open, so a closed drawer fetches no counts. Groups that need none come first. */
export function FilterGroups({ category, draft, onChange }: FilterGroupsProps): ReactNode {
  const pending = fromDraft(draft);
  const unfiltered = useFacets(category?._id, { ...pending, ...NO_FILTERS });
  const { data: counted } = useFacets(category?._id, pending);
  const subCategories = useCategories().data?.flatMap((each) => each.subCategories);
  const offered = unfiltered.data;
  const rated = Boolean(offered?.ratings.length);
  return (
    <>
      <SortGroup choices={pending} rated={rated} onChange={(sort) => onChange({ sort })} />
      {category && (
        <SubCategoryGroup
          category={category}
          choices={pending}
          counted={counted?.subCategories}
          onChange={(ids) => onChange({ subCategories: ids })}
        />
      )}
      {unfiltered.isPending && <Loading compact />}
      {unfiltered.isError && !offered && (
        <div role="alert" className={styles.group}>
          <p className={styles.note}>The other filters did not load.</p>
          <BusyButton
            variant="outline-secondary"
            busy={unfiltered.isFetching}
            onClick={() => void unfiltered.refetch()}
          >
            Retry
          </BusyButton>
        </div>
      )}
      {offered && (
        <>
          {!category && (
            <ValueGroup
              legend="Sub Categories"
              offered={offered.subCategories}
              counted={counted?.subCategories}
              chosen={draft.subCategories ?? []}
              labelOf={(id) => subCategories?.find(({ _id }) => _id === id)?.name ?? 'Sub category'}
              onChange={(ids) => onChange({ subCategories: ids.length > 0 ? ids : null })}
            />
          )}
          <NamedGroups
            offered={offered.options}
            counted={counted?.options}
            chosen={draft.option}
            onChange={(option) => onChange({ option })}
          />
          <NamedGroups
            offered={offered.tags}
            counted={counted?.tags}
            chosen={draft.tag}
            onChange={(tag) => onChange({ tag })}
          />
          <PriceGroup draft={draft} range={counted?.price} onChange={onChange} />
          <ValueGroup
            legend="Brand"
            offered={offered.brands}
            counted={counted?.brands}
            chosen={draft.brand}
            onChange={(brand) => onChange({ brand })}
          />
          <ValueGroup
            legend="Country of Origin"
            offered={offered.origins}
            counted={counted?.origins}
            chosen={draft.origin}
            onChange={(origin) => onChange({ origin })}
          />
          {rated && (
            <RatingGroup
              chosen={draft.minRating}
              counted={counted?.ratings}
              onChange={(minRating) => onChange({ minRating })}
            />
          )}
          <fieldset className={styles.group}>
            <legend>Availability</legend>
            <Tick
              label="In stock"
              count={counted?.inStock}
              checked={draft.inStock}
              onChange={(inStock) => onChange({ inStock })}
            />
          </fieldset>
        </>
      )}
    </>
  );
}
