import { useCategories } from '@haat/shared-contracts/browser/categories';
import { Navigate, useLocation, useParams } from '@haat/shared-contracts/browser/router';
import type { Category } from '@haat/shared-contracts/catalog/product';
import type { Intent } from '@haat/shared-contracts/page-component';
import { categorySlug, listingPath, PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { pagedQuery } from '@haat/shared-ui/lists/use-paged-list';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { NotFound } from '@haat/shared-ui/states/not-found';
import type { ReactNode } from 'react';
import { LoadingGrid } from '../cards/loading-grid';
import { productList } from './get-products';
import { ListingBody } from './listing-body';
import { readChoices } from './listing-choices';
import styles from './listing.module.css';
import quickChoices from './quick-choices.module.css';

const BLANK_LINE = '\u00a0';

function headingOf({ name }: Category): string {
  return name.toLowerCase() === 'household' ? 'Householding' : name;
}

/** `name` is as the address has it. */
export function findCategory(categories: Category[] | undefined, name = ''): Category | undefined {
  const slug = categorySlug(name);
  return categories?.find((category) => categorySlug(category.name) === slug);
}

export default function ListingPage(): ReactNode {
  const { categoryName = '' } = useParams();
  const { search } = useLocation();
  const categories = useCategories();
  const category = findCategory(categories.data, categoryName);

  if (category) {
    return (
      <Page
        title={headingOf(category)}
        description={category.description || `Everything in ${category.name}.`}
      >
        <ListingBody key={category._id} category={category} />
      </Page>
    );
  }
  // The cached list may be older than the category, so wait for the refetch before showing Not Found.
  if (categories.isSuccess && !categories.isFetching) {
    if (listingPath(categoryName) !== SHOP_PATH) return <NotFound />;
    // Most flows end at this path, and a merchant may have renamed or removed its category.
    const [first] = categories.data;
    return <Navigate to={{ pathname: first ? listingPath(first.name) : PATHS.search, search }} replace />;
  }
  return (
    <Page title="Products" description={BLANK_LINE}>
      {categories.isError ? (
        <LoadFailure query={categories} />
      ) : (
        <>
          <div className={quickChoices.row} />
          <div className={styles.toolbar}>
            <div className={styles.blankSearch} />
          </div>
          <div className={styles.results}>
            <LoadingGrid />
          </div>
        </>
      )}
    </Page>
  );
}

ListingPage.prefetch = ({ params, search, queryClient }: Intent): void => {
  const category = findCategory(queryClient.getQueryData(['categories']), params.categoryName);
  if (!category) return;
  const query = pagedQuery(productList(category._id, readChoices(search, category)));
  // A cached list is left alone, and a failure is reported only when the page is opened.
  void queryClient.prefetchInfiniteQuery({ ...query, staleTime: Infinity, meta: undefined });
};
