import type { Named } from '@haat/shared-contracts/api/reply-fields';
import { useCategories } from '@haat/shared-contracts/browser/categories';
import { formatRupees } from '@haat/shared-contracts/money';
import type { PriceFromQuery } from '@haat/shared-contracts/search/query-reading';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { NO_FILTERS, type Filters, type ListingChoices } from '../listing/listing-choices';
import styles from './filter-chips.module.css';

/** A chip's label, and the change that removes its filter. */
type Chip = [label: string, without: Partial<ListingChoices>];

function subCategoryChips(ids: Filters['subCategories'], known: Named[]): Chip[] {
  if (ids?.length === 0) return [['No sub category', { subCategories: null }]];
  return (ids ?? []).map((id, _index, all) => [
    known.find(({ _id }) => _id === id)?.name ?? 'Sub category',
    { subCategories: all.length > 1 ? all.filter((other) => other !== id) : null },
  ]);
}

function chipsOf(filters: Filters, subCategories: Named[]): Chip[] {
  const { minPrice, maxPrice, minRating, inStock } = filters;
  const each = (name: 'brand' | 'origin' | 'option' | 'tag', label: (value: string) => string): Chip[] =>
    filters[name].map((value) => [
      label(value),
      { [name]: filters[name].filter((other) => other !== value) },
    ]);
  const chips = [
    ...subCategoryChips(filters.subCategories, subCategories),
    ...each('option', (option) => option.replace(':', ': ')),
    ...each('tag', (tag) => tag.replace(':', ': ')),
    ...each('brand', (brand) => brand),
    ...each('origin', (origin) => `Made in ${origin}`),
  ];
  if (minPrice !== null) chips.push([`From ${formatRupees(minPrice)}`, { minPrice: null }]);
  if (maxPrice !== null) chips.push([`Up to ${formatRupees(maxPrice)}`, { maxPrice: null }]);
  if (minRating !== null) chips.push([`Rated ${minRating} and up`, { minRating: null }]);
  if (inStock) chips.push(['In stock', { inStock: false }]);
  return chips;
}

function priceChip(query: string, { min, max, words }: PriceFromQuery): Chip {
  const amounts = [min, max].flatMap((rupees) => (rupees === null ? [] : formatRupees(rupees)));
  const prefix = min === null ? 'Up to ' : max === null ? 'From ' : '';
  return [
    prefix + amounts.join(' to '),
    { query: query.replace(/\s+/g, ' ').replace(words, '').replace('  ', ' ') },
  ];
}

interface FilterChipsProps {
  choices: ListingChoices;
  priceFromQuery: PriceFromQuery | undefined;
  onChange: (changes: Partial<ListingChoices>) => void;
}

export function FilterChips({ choices, priceFromQuery, onChange }: FilterChipsProps): ReactNode {
  const subCategories = useCategories().data?.flatMap((category) => category.subCategories) ?? [];
  const chips = chipsOf(choices, subCategories);
  const price = priceFromQuery && priceChip(choices.query, priceFromQuery);
  if (price) chips.unshift(price);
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
      <button
        type="button"
        className="btn btn-link btn-sm"
        onClick={() => onChange({ ...NO_FILTERS, ...price?.[1] })}
      >
        Clear all
      </button>
    </div>
  );
}
