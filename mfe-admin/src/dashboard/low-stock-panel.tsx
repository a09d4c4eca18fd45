import { lineName, LOW_STOCK } from '@haat/shared-contracts/catalog/variants';
import type { LowVariant } from '@haat/shared-contracts/dashboard/dashboard';
import { editProductPath } from '@haat/shared-contracts/paths';
import { Panel } from '@haat/shared-ui/layout/panel';
import { LoadMore } from '@haat/shared-ui/lists/load-more';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import styles from './dashboard.module.css';
import { useLowStock } from './get-dashboard';
import { ProductLink } from './product-link';

function Variant({ productId, title, options, sku, quantity }: LowVariant): ReactNode {
  return (
    <li>
      <ProductLink to={editProductPath(productId)}>
        <span>
          {lineName(title, options)} {sku && <small>{sku}</small>}
        </span>{' '}
        <strong className={quantity === 0 ? 'text-danger' : undefined}>
          {quantity === 0 ? 'Sold out' : `${quantity} left`}
        </strong>
      </ProductLink>
    </li>
  );
}

function LowVariants(): ReactNode {
  const list = useLowStock();
  if (!list.query.data) return <Waiting query={list.query} />;
  if (list.items.length === 0) {
    return <p className="text-body-secondary mb-0">Everything on sale has more than {LOW_STOCK} pieces.</p>;
  }
  return (
    <>
      <ul className={styles.rows}>
        {list.items.map((variant) => (
          <Variant key={variant._id} {...variant} />
        ))}
      </ul>
      <LoadMore list={list} />
    </>
  );
}

/** It grows as it is scrolled, so it must be last in its column. */
export function LowStockPanel(): ReactNode {
  return (
    <Panel title="Running Low">
      <LowVariants />
    </Panel>
  );
}
