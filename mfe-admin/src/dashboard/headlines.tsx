import { Link } from '@haat/shared-contracts/browser/router';
import { LOW_STOCK } from '@haat/shared-contracts/catalog/variants';
import type { Dashboard } from '@haat/shared-contracts/dashboard/dashboard';
import { formatRupees } from '@haat/shared-contracts/money';
import { PATHS } from '@haat/shared-contracts/paths';
import { counted } from '@haat/shared-contracts/text/counted';
import type { ReactNode } from 'react';
import styles from './dashboard.module.css';
import { ProductLink } from './product-link';
import { ordersPath } from './wording';

function Headline({
  label,
  figure,
  children,
}: {
  label: string;
  figure: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <strong>{figure}</strong>
        {children}
      </dd>
    </div>
  );
}

export function Headlines({ from, to, sales, cashToCollect, rejections, lowStock }: Dashboard): ReactNode {
  const { rejected, parcels, percent } = rejections;
  return (
    <dl className={styles.headlines}>
      <Headline label="Sales" figure={formatRupees(sales.amount)}>
        <Link to={ordersPath({ from, to })} className="stretched-link">
          {counted(sales.orders, 'order')}
        </Link>
        , with tax, less returns
      </Headline>
      <Headline label="Rejection Rate" figure={percent === null ? '–' : `${percent}%`}>
        {percent === null ? (
          'No parcel has reached a door yet'
        ) : (
          <Link to={ordersPath({ status: 'Rejected', from, to })} className="stretched-link">
            {rejected.toLocaleString('en-IN')} of {counted(parcels, 'parcel')} refused
          </Link>
        )}
      </Headline>
      <Headline label="Cash to Collect" figure={formatRupees(cashToCollect.amount)}>
        {counted(cashToCollect.orders, 'open order')}, of any date
      </Headline>
      <Headline label="Low Stock" figure={lowStock.toLocaleString('en-IN')}>
        <ProductLink to={`${PATHS.manageProducts}?stock=low`} className="stretched-link">
          {LOW_STOCK} pieces or fewer
        </ProductLink>
        , by variant
      </Headline>
    </dl>
  );
}
