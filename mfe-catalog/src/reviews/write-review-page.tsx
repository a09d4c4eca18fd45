import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Link, useNavigate } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { PATHS, productPath } from '@haat/shared-contracts/paths';
import { getOwnReview } from '@haat/shared-contracts/reviews/calls';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { WithProduct } from '../product/with-product';
import { productKey } from '../query-keys';
import { ReviewForm } from './review-form';

function OwnReview({ product: { _id: productId, title, categoryObj } }: { product: Product }): ReactNode {
  const navigate = useNavigate();
  const path = productPath(categoryObj.name, productId);
  const query = useQuery({
    queryKey: [...productKey(productId), 'own-review'],
    queryFn: async ({ signal }) =>
      (await callApi(getOwnReview, { params: { productId }, signal }))?.data ?? null,
    gcTime: 0,
  });
  return (
    <Page
      title="Your Review"
      description={title}
      back={{ to: path, label: 'Back to the product' }}
      width="narrow"
    >
      {!query.data && <Waiting query={query} />}
      {query.data?.mayReview === false && (
        <EmptyState
          icon={PackageCheck}
          title="Reviews Come From Buyers"
          text="You can review this once an order of it has been delivered to you."
        >
          <Link to={PATHS.myOrders} className="btn btn-primary">
            My Orders
          </Link>
        </EmptyState>
      )}
      {query.data?.mayReview && (
        <Panel>
          <ReviewForm
            productId={productId}
            review={query.data.review}
            onDone={() => void navigate(path, { replace: true })}
          />
        </Panel>
      )}
    </Page>
  );
}

export default function WriteReviewPage(): ReactNode {
  return <WithProduct>{(product) => <OwnReview key={product._id} product={product} />}</WithProduct>;
}
