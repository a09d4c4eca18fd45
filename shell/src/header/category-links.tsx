import { useCategories } from '@haat/shared-contracts/browser/categories';
import { categorySlug, listingPath, PATHS } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router-dom';

/** Every shop starts with these, so the navigation need not wait for the server. */
const FIRST_CATEGORIES = ['Fashion', 'Electronics', 'Household'];

/** A link to each listing. A product's page counts as being in its category. */
export function CategoryLinks({
  className,
  onChosen,
}: {
  className?: string;
  onChosen?: () => void;
}): ReactNode {
  const names = useCategories().data?.map(({ name }) => name) ?? FIRST_CATEGORIES;
  const listing = useMatch(PATHS.listing);
  const product = useMatch(PATHS.product);
  const current = categorySlug((listing ?? product)?.params.categoryName ?? '');
  return (
    <nav aria-label="Categories" className={className}>
      {names.map((name) => (
        <Link
          key={name}
          to={listingPath(name)}
          aria-current={categorySlug(name) === current ? (listing ? 'page' : 'true') : undefined}
          onClick={onChosen}
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
