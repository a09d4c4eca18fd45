import { Link } from '@haat/shared-contracts/browser/router';
import type { Order } from '@haat/shared-contracts/orders/order';
import { writeReviewPath } from '@haat/shared-contracts/paths';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';

export function ReviewPanel({ order }: { order: Order }): ReactNode {
  if (order.orderStatus !== 'Delivered') return null;
  const titles = new Map(order.products.map(({ _id, title }) => [_id, title]));
  return (
    <Panel title="How Was It?">
      <div className="d-flex flex-column gap-2">
        {[...titles].map(([productId, title]) => (
          <Link
            key={productId}
            to={writeReviewPath(productId)}
            className="btn btn-outline-secondary justify-content-start"
          >
            <Star size={18} />
            <span className="text-truncate">Review {title}</span>
          </Link>
        ))}
      </div>
    </Panel>
  );
}
