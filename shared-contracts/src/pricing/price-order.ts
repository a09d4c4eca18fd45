/**
 * The one function that prices a quote and an order, and what a return of its pieces refunds. With no offer and no
 * charges it gives the totals of money.ts, which is all that cards and a plain cart download.
 */

import { lineTotalsInPaise, toHundredths, toPaise, toRupees, type PricedLine } from '../money';
import type { OfferTerms } from '../offers/offer';
import { rateAt, type AppliedRule } from '../tax/tax-rules';
import { proportion, spread, sum } from './shares';

export interface PricingLine extends PricedLine {
  productId: string;
  /** Its category and its sub-category. */
  categoryIds: string[];
  /** Gives the rate once the line is discounted. Without it, `taxRate` stands. */
  taxRule?: AppliedRule;
}

/** What delivery to one address costs, in rupees with tax. */
export interface Charges {
  fee: number;
  freeFrom: number | null;
  codFee: number;
  roundToRupee: boolean;
}

export const NO_CHARGES: Charges = { fee: 0, freeFrom: null, codFee: 0, roundToRupee: false };

export interface LinePrice extends PricedLine {
  /** Comes off the listed amount, so it holds tax if the price does. */
  discountPaise: number;
  /** The goods' value after the discount. */
  taxablePaise: number;
  taxPaise: number;
  /** The line's share of the delivery charge and the cash-on-delivery fee, with their tax. */
  chargesPaise: number;
  chargesTaxPaise: number;
}

export interface OrderPrice {
  lines: LinePrice[];
  discountPaise: number;
  deliveryPaise: number;
  codFeePaise: number;
  roundOffPaise: number;
  grandTotalPaise: number;
}

export function listedPaise(lines: readonly PricedLine[]): number {
  return sum(lines.map(({ pricePaise, count }) => pricePaise * count));
}

export function covers({ productIds, categoryIds }: OfferTerms, line: PricingLine): boolean {
  if (productIds.length === 0 && categoryIds.length === 0) return true;
  return productIds.includes(line.productId) || line.categoryIds.some((id) => categoryIds.includes(id));
}

/** How much more of the offer's goods its minimum needs. Undefined if the lines have none of those goods. */
export function shortfallPaise(offer: OfferTerms, lines: readonly PricingLine[]): number | undefined {
  const covered = lines.filter((line) => covers(offer, line));
  if (covered.length === 0) return undefined;
  return Math.max(0, toPaise(offer.minSubtotal ?? 0) - listedPaise(covered));
}

function discountsOf(offer: OfferTerms | undefined, lines: readonly PricingLine[]): number[] {
  if (!offer || offer.kind === 'free-delivery') return lines.map(() => 0);
  const amounts = lines.map((line) => (covers(offer, line) ? listedPaise([line]) : 0));
  const covered = sum(amounts);
  const off =
    offer.kind === 'percent' ? proportion(covered, toHundredths(offer.value), 10_000) : toPaise(offer.value);
  const cap = offer.maxDiscount === null ? covered : toPaise(offer.maxDiscount);
  return spread(Math.min(off, cap, covered), amounts);
}

/** Prices lines whose discounts are settled. Each charge is taxed at the rates of the goods, by their value. */
export function priceDiscounted(
  lines: readonly (PricedLine & Pick<PricingLine, 'taxRule'> & Pick<LinePrice, 'discountPaise'>)[],
  { fee, freeFrom, codFee, roundToRupee }: Charges,
): OrderPrice {
  // Each as one piece at its discounted amount, which is how money.ts is asked for its tax.
  const net = lines.map(({ pricePaise, count, discountPaise, taxRate, taxIncluded, taxRule }) => {
    const amount = pricePaise * count - discountPaise;
    const rate =
      taxRule && discountPaise > 0 ? rateAt(taxRule, toRupees(amount / count), taxIncluded) : taxRate;
    return { pricePaise: amount, count: 1, taxRate: rate, taxIncluded };
  });
  const goods = lineTotalsInPaise(net);

  const isFree = lines.length === 0 || (freeFrom !== null && listedPaise(net) >= toPaise(freeFrom));
  const deliveryPaise = isFree ? 0 : toPaise(fee);
  const codFeePaise = lines.length === 0 ? 0 : toPaise(codFee);
  const values = goods.map(({ totalPaise }) => totalPaise);
  const shares = spread(
    deliveryPaise + codFeePaise,
    sum(values) > 0 ? values : lines.map(({ count }) => count),
  );
  const charges = lineTotalsInPaise(
    net.map((line, index) => ({ ...line, pricePaise: shares[index] ?? 0, taxIncluded: true })),
  );

  const exact = sum([...goods, ...charges].map(({ grandTotalPaise }) => grandTotalPaise));
  const grandTotalPaise = roundToRupee ? 100 * proportion(exact, 1, 100) : exact;
  return {
    lines: lines.map(({ pricePaise, count, taxRate, taxIncluded, discountPaise }, index) => ({
      pricePaise,
      count,
      taxIncluded,
      discountPaise,
      taxRate: net[index]?.taxRate ?? taxRate,
      taxablePaise: goods[index]?.totalPaise ?? 0,
      taxPaise: goods[index]?.taxPaise ?? 0,
      chargesPaise: shares[index] ?? 0,
      chargesTaxPaise: charges[index]?.taxPaise ?? 0,
    })),
    discountPaise: sum(lines.map(({ discountPaise }) => discountPaise)),
    deliveryPaise,
    codFeePaise,
    roundOffPaise: grandTotalPaise - exact,
    grandTotalPaise,
  };
}

/** An offer whose minimum the lines do not meet gives nothing. Its dates and limits are for the caller to check. */
export function priceOrder(lines: readonly PricingLine[], charges: Charges, offer?: OfferTerms): OrderPrice {
  const met = offer && shortfallPaise(offer, lines) === 0 ? offer : undefined;
  const discounts = discountsOf(met, lines);
  return priceDiscounted(
    lines.map((line, index) => ({ ...line, discountPaise: discounts[index] ?? 0 })),
    met?.kind === 'free-delivery' ? { ...charges, fee: 0 } : charges,
  );
}

type Refund = Pick<LinePrice, 'taxablePaise' | 'taxPaise'>;

/**
 * What was paid for `count` pieces of a line, after `earlier` ones came back. It is the share for all pieces so far,
 * less the earlier share, so a line's returns add up to its value and its tax exactly.
 */
export function refundFor(
  line: Refund & Pick<LinePrice, 'count' | 'taxIncluded'>,
  earlier: number,
  count: number,
): Refund {
  const paid = line.taxablePaise + (line.taxIncluded ? line.taxPaise : 0);
  const upTo = (pieces: number): Refund => {
    const amount = proportion(paid, pieces, line.count);
    const taxPaise = proportion(line.taxPaise, amount, paid);
    return { taxablePaise: line.taxIncluded ? amount - taxPaise : amount, taxPaise };
  };
  const [before, after] = [upTo(earlier), upTo(earlier + count)];
  return {
    taxablePaise: after.taxablePaise - before.taxablePaise,
    taxPaise: after.taxPaise - before.taxPaise,
  };
}
