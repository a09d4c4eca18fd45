import { callApi } from '@haat/shared-contracts/browser/http';
import { Link } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { writeReviewPath } from '@haat/shared-contracts/paths';
import { listReviews } from '@haat/shared-contracts/reviews/calls';
import { plural } from '@haat/shared-contracts/text/counted';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { ReviewBody } from '@haat/shared-ui/reviews/review-body';
import { Stars } from '@haat/shared-ui/reviews/stars';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { productKey } from '../query-keys';
import styles from './reviews.module.css';

export const REVIEWS_ID = 'reviews';
const PAGE_SIZE = 5;

export function RatingSummary({ average, count }: Product['rating']): ReactNode {
  return (
    <>
      <Stars rating={average} /> {average.toFixed(1)} · {count} {plural(count, 'review')}
    </>
  );
}

/** For a product that has reviews. */
export function ProductReviews({ product: { _id: productId, rating } }: { product: Product }): ReactNode {
  const { items, query } = usePagedList({
    queryKey: [...productKey(productId), 'reviews'],
    getPage: (cursor, signal) =>
      callApi(listReviews, { params: { productId }, query: { limit: PAGE_SIZE, cursor }, signal }),
  });
  return (
    <section id={REVIEWS_ID} className={styles.reviews}>
      <div>
        <h2>Reviews</h2>
        <p>
          <RatingSummary {...rating} />
        </p>
        <Link to={writeReviewPath(productId)} className="btn btn-outline-secondary">
          Write a Review
        </Link>
      </div>
      <div>
        {!query.data && <Waiting query={query} compact />}
        <ul aria-label="Reviews">
          {items.map((review) => (
            <li key={review._id}>
              <ReviewBody review={review} />
            </li>
          ))}
        </ul>
        {query.hasNextPage && (
          <BusyButton
            variant="outline-secondary"
            busy={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            {query.isFetchNextPageError ? 'Retry' : 'More Reviews'}
          </BusyButton>
        )}
      </div>
    </section>
  );
}
