import { formatRupees } from '@haat/shared-contracts/money';
import { useState, type ReactNode } from 'react';
import type { Line } from '../cart/cart';

export interface PriceChange extends Line {
  firstPrice: number;
}

/** The lines whose price is no longer the one first shown, whether a refused order or a refresh brought the news. */
export function usePriceChanges(lines: readonly Line[]): PriceChange[] {
  const [firstPrices, setFirstPrices] = useState<Record<string, number>>({});
  if (lines.some((line) => !(line.variantId in firstPrices))) {
    setFirstPrices({
      ...Object.fromEntries(lines.map((line) => [line.variantId, line.price])),
      ...firstPrices,
    });
  }
  return lines
    .map((line) => ({ ...line, firstPrice: firstPrices[line.variantId] ?? line.price }))
    .filter((line) => line.firstPrice !== line.price);
}

export function PriceChanges({ changes }: { changes: PriceChange[] }): ReactNode {
  return (
    <div className="alert alert-warning m-0" role="alert">
      <strong>{changes.length === 1 ? 'A price has changed' : 'Some prices have changed'}</strong>
      <ul className="list-unstyled my-2">
        {changes.map(({ variantId, title, firstPrice, price }) => (
          <li key={variantId}>
            <span className="d-block text-truncate">{title}</span>
            was <s>{formatRupees(firstPrice)}</s>, now <strong>{formatRupees(price)}</strong>
          </li>
        ))}
      </ul>
      Confirm to order at the new total.
    </div>
  );
}
