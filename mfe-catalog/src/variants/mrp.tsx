import type { Variant } from '@haat/shared-contracts/catalog/product';
import { formatRupees, percentOff } from '@haat/shared-contracts/money';
import type { ReactNode } from 'react';

/** The MRP is struck through only where the price with tax is at least one percent lower. */
export function Mrp({ variant }: { variant: Variant }): ReactNode {
  if (!variant.mrp) return null;
  const percent = percentOff(variant);
  if (percent === 0) return <span>MRP {formatRupees(variant.mrp)}</span>;
  return (
    <>
      <span>
        MRP <s>{formatRupees(variant.mrp)}</s>
      </span>{' '}
      <b>{percent}% off</b>
    </>
  );
}
