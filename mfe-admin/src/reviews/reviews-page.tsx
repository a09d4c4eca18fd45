import { callApi } from '@haat/shared-contracts/browser/http';
import { Link } from '@haat/shared-contracts/browser/router';
import { editProductPath } from '@haat/shared-contracts/paths';
import { listAllReviews } from '@haat/shared-contracts/reviews/calls';
import type { FullReview } from '@haat/shared-contracts/reviews/review';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { ReviewBody } from '@haat/shared-ui/reviews/review-body';
import { When } from '@haat/shared-ui/when';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { TablePage } from '../tables/table-page';
import { useSearchedList } from '../tables/use-searched-list';
import { ReviewActions } from './review-actions';

const COLUMNS: Column<FullReview>[] = [
  { header: 'Review', onPhone: 'lead', cell: (review) => <ReviewBody review={review} /> },
  {
    header: 'Product',
    cell: ({ productId, productTitle }) => (
      <Link to={editProductPath(productId)} className="d-block py-3 text-break">
        {productTitle}
      </Link>
    ),
  },
  { header: 'Written', cell: ({ updatedAt }) => <When at={updatedAt} /> },
  {
    header: 'State',
    cell: ({ hidden }) => (hidden ? <strong className="text-danger">Hidden</strong> : 'Shown'),
  },
  { header: 'Actions', onPhone: 'foot', cell: (review) => <ReviewActions review={review} /> },
];

export default function ReviewsPage(): ReactNode {
  const list = useSearchedList({
    topic: 'reviews',
    getPage: (query, signal) => callApi(listAllReviews, { query, signal }),
  });
  return (
    <TablePage
      noun="Reviews"
      title="Reviews"
      searchPlaceholder="Search Reviews"
      list={list}
      columns={COLUMNS}
      filters={
        <p className="text-body-secondary">Hide abuse and spam. A poor review deserves a reply instead.</p>
      }
      empty={{
        icon: Star,
        title: 'No Reviews',
        text: 'Buyers are asked for one when their order is delivered.',
      }}
    />
  );
}
