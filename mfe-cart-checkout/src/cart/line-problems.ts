import { openAttempt } from '../checkout/order-attempt';
import type { Cart, Line } from './cart';

export interface CheckedLine extends Line {
  /** Why the line cannot be ordered as it stands. */
  problem?: string;
  /** None of it can be bought, so it is left out of the totals. */
  gone?: boolean;
}

function check(line: Line): CheckedLine {
  if (!line.available) return { ...line, problem: 'No longer available', gone: true };
  if (line.stock === 0) return { ...line, problem: 'Sold out', gone: true };
  return line.count > line.stock ? { ...line, problem: `Only ${line.stock} left` } : line;
}

/** Nothing is flagged while an order of this cart may exist: that order may be what took the last unit. */
export function checkLines(cart: Cart): CheckedLine[] {
  return openAttempt(cart) ? cart.lines : cart.lines.map(check);
}
