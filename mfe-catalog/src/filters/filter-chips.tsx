import type { Named } from '@haat/shared-contracts/api/common';
import { useCategories } from '@haat/shared-contracts/browser/categories';
import { formatRupees } from '@haat/shared-contracts/money';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { NO_FILTERS, type Filters } from '../listing/listing-choices';
import styles from './filter-chips.module.css';

/** A chip's label, and the change that removes its filter. */
type Chip = [label: string, without: Partial<Filters>];

function subCategoryChips(ids: Filters['subCategories'], known: Named[]): Chip[] {
  if (ids?.length === 0) return [['No sub category', { subCategories: null }]];
  return (ids ?? []).map((id, _index, all) => [
    known.find(({ _id }) => _id === id)?.name ?? 'Sub category',
    { subCategories: all.length > 1 ? all.filter((other) => other !== id) : null },
  ]);
}

function chipsOf(filters: Filters, subCategories: Named[]): Chip[] {
  const { minPrice, maxPrice, inStock } = filters;
  const each = (name: 'brand' | 'origin' | 'option', label: (value: string) => string): Chip[] =>
    filters[name].map((value) => [
      label(value),
      { [name]: filters[name].filter((other) => other !== value) },
    ]);
  const chips = [
    ...subCategoryChips(filters.subCategories, subCategories),
    ...each('option', (option) => option.replace(':', ': ')),
    ...each('brand', (brand) => brand),
    ...each('origin', (origin) => `Made in ${origin}`),
  ];
  if (minPrice !== null) chips.push([`From ${formatRupees(minPrice)}`, { minPrice: null }]);
  if (maxPrice !== null) chips.push([`Up to ${formatRupees(maxPrice)}`, { maxPrice: null }]);
  if (inStock) chips.push(['In stock', { inStock: false }]);
  return chips;
}

interface FilterChipsProps {
  filters: Filters;
  onChange: (changes: Partial<Filters>) => void;
}

export function FilterChips({ filters, onChange }: FilterChipsProps): ReactNode {
  const subCategories = useCategories().data?.flatMap((category) => category.subCategories) ?? [];
  const chips = chipsOf(filters, subCategories);
  if (chips.length === 0) return null;
  return (
    <div role="group" aria-label="Filters in use" className={styles.chips}>
      <div>
        {chips.map(([label, without], index) => (
          <button key={index} type="button" aria-label={`Remove ${label}`} onClick={() => onChange(without)}>
            <span>
              {label} <X size={14} />
            </span>
          </button>
        ))}
      </div>
      <button type="button" className="btn btn-link btn-sm" onClick={() => onChange(NO_FILTERS)}>
        Clear all
      </button>
    </div>
  );
}
