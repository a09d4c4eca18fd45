import { formatRupees, priceWithTax } from '@haat/shared-contracts/money';
import type { ReactNode } from 'react';
import { nameOf, type Line, type Pricing } from './cart';
import type { CheckedLine } from './line-problems';

/** The lines with a price or a count that the shopper has not yet accepted. */
export function changedLines(lines: readonly CheckedLine[]): CheckedLine[] {
  return lines.filter((line) => !line.gone && (line.earlierPrice || line.earlierCount));
}

function headingFor(lines: Line[]): string {
  if (lines.some((line) => line.earlierCount)) return 'Your cart has changed';
  return lines.length === 1 ? 'A price has changed' : 'Some prices have changed';
}

function PriceChange({ earlier, line }: { earlier: Pricing; line: Line }): ReactNode {
  // Where the tax has changed, only the prices with tax can be compared.
  const withTax = priceWithTax({ ...line, price: earlier.price }) !== priceWithTax(earlier);
  const [was, now] = [earlier, line].map((each) => formatRupees(withTax ? priceWithTax(each) : each.price));
  return (
    <span className="d-block">
      was <s>{was}</s>, now <strong>{now}</strong>
      {withTax && ' with tax'}
    </span>
  );
}

interface LineChangesProps {
  lines: Line[];
  className?: string;
  /** What the shopper can do about them. */
  children: ReactNode;
}

export function LineChanges({ lines, className = '', children }: LineChangesProps): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className={`alert alert-warning ${className}`} role="alert">
      <strong>{headingFor(lines)}</strong>
      <ul className="list-unstyled my-2">
        {lines.map((line) => (
          <li key={line.variantId}>
            <span className="d-block text-truncate">{nameOf(line)}</span>
            {line.earlierPrice && <PriceChange earlier={line.earlierPrice} line={line} />}
            {line.earlierCount && (
              <span className="d-block">
                quantity was <s>{line.earlierCount}</s>, now <strong>{line.count}</strong>
                {line.count === line.stock && ', which is all that is in stock'}
              </span>
            )}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
