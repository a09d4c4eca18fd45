import { totalsInPaise, toRupees } from '@haat/shared-contracts/money';
import type { Amounts } from '@haat/shared-contracts/pricing/amounts';
import { listedPaise, type LinePrice, type OrderPrice } from '@haat/shared-contracts/pricing/price-order';
import { sum } from '@haat/shared-contracts/pricing/shares';

/** A price as the API gives it. */
export function amountsOf(price: OrderPrice): Amounts {
  const { lines } = price;
  return {
    total: toRupees(totalsInPaise(lines).totalPaise),
    subtotal: toRupees(listedPaise(lines)),
    discount: toRupees(price.discountPaise),
    tax: toRupees(sum(lines.map((line) => line.taxPaise))),
    delivery: toRupees(price.deliveryPaise),
    codFee: toRupees(price.codFeePaise),
    chargesTax: toRupees(sum(lines.map((line) => line.chargesTaxPaise))),
    roundOff: toRupees(price.roundOffPaise),
    grandTotal: toRupees(price.grandTotalPaise),
  };
}

export function lineAmountsOf(line: LinePrice): {
  count: number;
  price: number;
  taxRate: number;
  taxIncluded: boolean;
  discount: number;
  tax: number;
  amount: number;
} {
  return {
    count: line.count,
    price: toRupees(line.pricePaise),
    taxRate: line.taxRate,
    taxIncluded: line.taxIncluded,
    discount: toRupees(line.discountPaise),
    tax: toRupees(line.taxPaise),
    amount: toRupees(line.taxablePaise + line.taxPaise),
  };
}
