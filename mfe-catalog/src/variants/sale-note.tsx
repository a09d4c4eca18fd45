import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { formatRupees } from '@haat/shared-contracts/money';
import { shortDate } from '@haat/shared-contracts/text/short-date';
import type { ReactNode } from 'react';
import styles from './variants.module.css';

export function RegularPrice({ variant: { sale } }: { variant: Variant }): ReactNode {
  if (!sale) return null;
  return (
    <>
      <span>
        Was <s>{formatRupees(sale.regularPrice)}</s>
      </span>{' '}
      <b>{sale.percentOff}% off</b>
    </>
  );
}

export function SaleNote({ product: { sale } }: { product: Product }): ReactNode {
  if (!sale) return null;
  return (
    <p className={styles.sale}>
      <b>{sale.title}</b> Ends {shortDate(sale.endsOn)}
    </p>
  );
}
