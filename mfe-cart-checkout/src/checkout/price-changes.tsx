import { formatRupees, priceWithTax } from '@haat/shared-contracts/money';
import { useState, type ReactNode } from 'react';
import { nameOf, type Line } from '../cart/cart';

export interface PriceChange {
  line: Line;
  was: number;
  now: number;
  /** Only the tax has changed, so the two figures include it. */
  withTax: boolean;
}

function changeOf(first: Line, line: Line): PriceChange {
  return first.price === line.price
    ? { line, was: priceWithTax(first), now: priceWithTax(line), withTax: true }
    : { line, was: first.price, now: line.price, withTax: false };
}

/** The lines whose price is no longer the one first shown, whether a refused order or a refresh brought the news. */
export function usePriceChanges(lines: readonly Line[]): PriceChange[] {
  const [firstShown, setFirstShown] = useState<Record<string, Line>>({});
  if (lines.some((line) => !(line.variantId in firstShown))) {
    setFirstShown({ ...Object.fromEntries(lines.map((line) => [line.variantId, line])), ...firstShown });
  }
  return lines
    .map((line) => changeOf(firstShown[line.variantId] ?? line, line))
    .filter(({ was, now }) => was !== now);
}

export function PriceChanges({ changes }: { changes: PriceChange[] }): ReactNode {
  return (
    <div className="alert alert-warning m-0" role="alert">
      <strong>{changes.length === 1 ? 'A price has changed' : 'Some prices have changed'}</strong>
      <ul className="list-unstyled my-2">
        {changes.map(({ line, was, now, withTax }) => (
          <li key={line.variantId}>
            <span className="d-block text-truncate">{nameOf(line)}</span>
            was <s>{formatRupees(was)}</s>, now <strong>{formatRupees(now)}</strong>
            {withTax && ' with tax'}
          </li>
        ))}
      </ul>
      Confirm to order at the new total.
    </div>
  );
}
