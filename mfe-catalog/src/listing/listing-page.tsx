import { useCategories } from '@haat/shared-contracts/browser/categories';
import { useParams } from '@haat/shared-contracts/browser/router';
import { categorySlug } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { NotFound } from '@haat/shared-ui/states/not-found';
import type { ReactNode } from 'react';
import { LoadingGrid } from '../cards/loading-grid';
import { CategoryListing } from './category-listing';
import styles from './listing.module.css';

const BLANK_LINE = '\u00a0';

export default function ListingPage(): ReactNode {
  const slug = categorySlug(useParams().categoryName ?? '');
  const categories = useCategories();
  const category = categories.data?.find(({ name }) => categorySlug(name) === slug);

  if (category) return <CategoryListing key={category._id} category={category} />;
  // The list at hand may be older than the category, so only a settled one can say that it does not exist.
  if (categories.isSuccess && !categories.isFetching) return <NotFound />;
  return (
    <Page title="Products" description={BLANK_LINE}>
      {categories.isError ? (
        <LoadFailure query={categories} />
      ) : (
        <>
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
