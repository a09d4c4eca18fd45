import { useCategories } from '@haat/shared-contracts/browser/categories';
import { useParams } from '@haat/shared-contracts/browser/router';
import type { Category } from '@haat/shared-contracts/catalog/product';
import { previewPicture } from '@haat/shared-contracts/media/preview-picture';
import { listingPath } from '@haat/shared-contracts/paths';
import { usePageMeta } from '@haat/shared-ui/layout/page-meta';
import type { ReactNode } from 'react';
import ListingPage, { findCategory } from '../listing/listing-page';
import { useListing } from '../listing/use-listing';

/** The canonical URL of a filtered or sorted listing is the plain listing. */
function ListingMeta({ category }: { category: Category }): ReactNode {
  const [first] = useListing(category).list.query.data?.pages[0]?.data ?? [];
  usePageMeta({
    title: category.name,
    description: category.description,
    canonical: listingPath(category.name),
    image: first && previewPicture(first.imageUrl),
  });
  return null;
}

export default function RenderedListing(): ReactNode {
  const category = findCategory(useCategories().data, useParams().categoryName);
  return (
    <>
      {category && <ListingMeta category={category} />}
      <ListingPage />
    </>
  );
}
