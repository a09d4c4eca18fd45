import type { BestSeller, Dashboard } from '@haat/shared-contracts/dashboard/dashboard';
import { stockHistoryPath } from '@haat/shared-contracts/paths';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Picture } from '@haat/shared-ui/pictures/picture';
import type { ReactNode } from 'react';
import styles from './dashboard.module.css';
import { ProductLink } from './product-link';

function Seller({ productId, title, imageUrl, archived, count }: BestSeller): ReactNode {
  const line = (
    <>
      <Picture src={imageUrl} alt="" width={36} />
      <span className="text-truncate">
        {title} {archived && <small>Deleted</small>}
      </span>{' '}
      <strong>{count.toLocaleString('en-IN')} sold</strong>
    </>
  );
  return (
    <li>
      {archived ? <div>{line}</div> : <ProductLink to={stockHistoryPath(productId)}>{line}</ProductLink>}
    </li>
  );
}

export function BestSellersPanel({ bestSellers }: Dashboard): ReactNode {
  return (
    <Panel title="Best Sellers">
      {bestSellers.length === 0 ? (
        <p className="text-body-secondary mb-0">Nothing was sold in these days.</p>
      ) : (
        <ol className={styles.rows}>
          {bestSellers.map((seller) => (
            <Seller key={seller.productId} {...seller} />
          ))}
        </ol>
      )}
    </Panel>
  );
}
