import { Link } from '@haat/shared-contracts/browser/router';
import type { Order } from '@haat/shared-contracts/orders/order';
import { productPath } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import { Picture } from '../pictures/picture';
import { Price } from '../price';
import styles from './orders.module.css';

interface OrderLinesProps {
  order: Order;
  /** How many of each variant have come back. */
  returned?: Map<string, number>;
}

export function OrderLines({ order, returned }: OrderLinesProps): ReactNode {
  return (
    <ul className={styles.lines}>
      {order.products.map((line) => (
        <li key={line.variant}>
          <Link to={productPath(line.categoryName, line._id)}>
            <Picture src={line.imageUrl} alt="" width={52} />
            <span>
              <span className={styles.title}>{line.title}</span>
              {Object.keys(line.options).length > 0 && (
                <span className={styles.variant}>
                  {Object.entries(line.options)
                    .map(([name, value]) => `${name}: ${value}`)
                    .join(', ')}
                </span>
              )}
              <span className="text-body-secondary">
                {line.count} × <Price rupees={line.price} />
              </span>
              {returned?.has(line.variant) && (
                <span className={styles.returned}>{returned.get(line.variant)} returned</span>
              )}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
