/** All arithmetic on money is done here, in whole paise. Rupees exist only in the API and on screen. */

import type { Totals } from './entities';

export const TAX_PERCENT = 5;
/** Shown struck through: delivery is always free. */
export const WAIVED_DELIVERY_RUPEES = 40;

export interface PricedLine {
  pricePaise: number;
  count: number;
}

export interface PaiseTotals {
  totalPaise: number;
  taxPaise: number;
  grandTotalPaise: number;
}

export function toPaise(rupees: number): number {
  return Math.round(rupees * 100);
}

export function toRupees(paise: number): number {
  return paise / 100;
}

export function isWholePaise(rupees: number): boolean {
  return toRupees(toPaise(rupees)) === rupees;
}

/** Rounded half up to the paisa. Whole rupees are taxed apart, so no step leaves the exact integers. */
export function taxOn(paise: number): number {
  const loosePaise = paise % 100;
  return ((paise - loosePaise) / 100) * TAX_PERCENT + Math.floor((loosePaise * TAX_PERCENT + 50) / 100);
}

/** Tax is rounded once, on the subtotal. */
export function totalsInPaise(lines: readonly PricedLine[]): PaiseTotals {
  const totalPaise = lines.reduce((sum, line) => sum + line.pricePaise * line.count, 0);
  const taxPaise = taxOn(totalPaise);
  return { totalPaise, taxPaise, grandTotalPaise: totalPaise + taxPaise };
}

export function totalsToRupees({ totalPaise, taxPaise, grandTotalPaise }: PaiseTotals): Totals {
  return { total: toRupees(totalPaise), tax: toRupees(taxPaise), grandTotal: toRupees(grandTotalPaise) };
}

/** The totals of lines priced in rupees. */
export function totalsOf(lines: readonly { price: number; count: number }[]): Totals {
  return totalsToRupees(
    totalsInPaise(lines.map(({ price, count }) => ({ pricePaise: toPaise(price), count }))),
  );
}

/** ₹1,23,456.00. Grouped here because building an `Intl.NumberFormat` is slow on a cheap phone. */
export function formatRupees(rupees: number): string {
  const digits = String(Math.abs(toPaise(rupees))).padStart(3, '0');
  const whole = digits.slice(0, -2).replace(/(\d)(?=(\d\d)*\d{3}$)/g, '$1,');
  return `${rupees < 0 ? '-' : ''}₹${whole}.${digits.slice(-2)}`;
}
