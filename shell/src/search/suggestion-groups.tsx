import { handlePath, listingPath, PATHS } from '@haat/shared-contracts/paths';
import type { Suggestions } from '@haat/shared-contracts/search/suggestions';
import { OfferPrice } from '@haat/shared-ui/offer-price';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { History, LayoutGrid, Search, Tag, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './suggestions.module.css';

const PICTURE_WIDTH = 40;

export interface Option {
  /** Unique in the list, and the same from one reply to the next. */
  key: string;
  content: ReactNode;
  choose: () => void;
}

interface Group {
  label: string;
  options: Option[];
}

interface Actions {
  search: (query: string) => void;
  open: (path: string) => void;
  clearRecent: () => void;
}

function row(Icon: LucideIcon, text: string, note?: string): ReactNode {
  return (
    <>
      <Icon size={18} />
      <span className={styles.text}>
        {text} {note && <small>{note}</small>}
      </span>
    </>
  );
}

function productRow({ title, brand, imageUrl, offer }: Suggestions['products'][number]): ReactNode {
  return (
    <>
      <Picture src={imageUrl} alt="" width={PICTURE_WIDTH} />
      <span className={styles.text}>
        {title} <small className={styles.brand}>{brand}</small>
      </span>{' '}
      <span className={styles.price}>
        <OfferPrice offer={offer} />
      </span>
    </>
  );
}

/** The groups that have an option, in the order shown. An empty box offers every recent search. */
export function suggestionGroups(
  typed: string,
  recent: string[],
  { completions, subCategories, brands, products }: Suggestions,
  { search, open, clearRecent }: Actions,
): Group[] {
  const start = typed.toLowerCase();
  const matching = recent.filter(
    (each) => each.toLowerCase().startsWith(start) && each.length > start.length,
  );
  const isRecent = (query: string): boolean => matching.some((each) => each.toLowerCase() === query);
  const searches = (queries: string[], icon: LucideIcon): Option[] =>
    queries.map((query) => ({
      key: `search:${query}`,
      content: row(icon, query),
      choose: () => search(query),
    }));
  const clear: Option = { key: 'clear', content: row(X, 'Clear recent searches'), choose: clearRecent };

  return [
    {
      label: 'Recent searches',
      options: [...searches(matching, History), ...(!typed && recent.length > 0 ? [clear] : [])],
    },
    {
      label: 'Searches',
      options: searches(
        completions.filter((query) => !isRecent(query.toLowerCase())),
        Search,
      ),
    },
    {
      label: 'Sub categories',
      options: subCategories.map(({ _id, name, category }) => ({
        key: `sub-category:${_id}`,
        content: row(LayoutGrid, name, `in ${category.name}`),
        choose: () => open(`${listingPath(category.name)}?subCategories=${_id}`),
      })),
    },
    {
      label: 'Brands',
      options: brands.map((brand) => ({
        key: `brand:${brand}`,
        content: row(Tag, brand, 'brand'),
        choose: () => open(`${PATHS.search}?${String(new URLSearchParams({ brand }))}`),
      })),
    },
    {
      label: 'Products',
      options: products.map((product) => ({
        key: `product:${product._id}`,
        content: productRow(product),
        choose: () => open(handlePath(product.handle)),
      })),
    },
  ].filter(({ options }) => options.length > 0);
}
