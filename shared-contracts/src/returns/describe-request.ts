import { lineName, variantName } from '../catalog/variants';
import { formatRupees } from '../money';
import type { ExchangeChoice, ReturnRequest } from './return-request';

/** Such as 'XL', or 'XL, ₹50.00 more each'. */
export function describeChoice({ options, difference }: ExchangeChoice): string {
  const name = variantName(options);
  if (difference === 0) return name;
  return `${name}, ${formatRupees(Math.abs(difference))} ${difference > 0 ? 'more' : 'less'} each`;
}

/** Such as '1 × Cotton Kurta (M), for L'. */
export function describeRequestLines({ lines }: Pick<ReturnRequest, 'lines'>): string[] {
  return lines.map(
    ({ count, title, options, exchangeFor }) =>
      `${count} × ${lineName(title, options)}${exchangeFor ? `, for ${describeChoice(exchangeFor)}` : ''}`,
  );
}
