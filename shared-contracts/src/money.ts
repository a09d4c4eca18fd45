/** All arithmetic on money is done here, in whole paise. Rupees exist only in the API and on screen. */

import type { Totals } from './api/reply-fields';
import { grouped } from './text/grouped';

/** Where a merchant has set no rate. */
export const TAX_PERCENT = 5;
/** Shown struck through: delivery is always free. */
export const WAIVED_DELIVERY_RUPEES = 40;

export interface Taxed {
  /** In percent. */
  taxRate: number;
  taxIncluded: boolean;
}

export interface PricedLine extends Taxed {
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

/** A percent in hundredths, as the database holds it. */
export function toHundredths(percent: number): number {
  return Math.round(percent * 100);
}

/** `paise` times `part` over `whole`, rounded half up. It is split so that no step leaves the exact integers. */
export function shareOf(paise: number, part: number, whole: number): number {
  const remainder = paise % whole;
  return ((paise - remainder) / whole) * part + Math.floor((2 * remainder * part + whole) / (2 * whole));
}

/** The tax on an amount, or within it, rounded half up to the paisa. */
export function taxOn(paise: number, { taxRate, taxIncluded }: Taxed): number {
  const rate = toHundredths(taxRate);
  return shareOf(paise, rate, 10_000 + (taxIncluded ? rate : 0));
}

/** The value that tax is charged on: the amount, less its tax where the price includes it. */
export function taxableValue(amountPaise: number, taxPaise: number, taxIncluded: boolean): number {
  return taxIncluded ? amountPaise - taxPaise : amountPaise;
}

/**
 * Each line's value and tax. Tax is rounded once per rate, on a running total, and each line gets the increase.
 * So the lines' taxes add up to the order's exactly.
 */
export function lineTotalsInPaise(lines: readonly PricedLine[]): PaiseTotals[] {
  const amountsSoFar = new Map<string, number>();
  return lines.map((line) => {
    const rate = `${line.taxRate} ${line.taxIncluded}`;
    const before = amountsSoFar.get(rate) ?? 0;
    const amount = line.pricePaise * line.count;
    amountsSoFar.set(rate, before + amount);
    const taxPaise = taxOn(before + amount, line) - taxOn(before, line);
    const totalPaise = taxableValue(amount, taxPaise, line.taxIncluded);
    return { totalPaise, taxPaise, grandTotalPaise: totalPaise + taxPaise };
  });
}

export function totalsInPaise(lines: readonly PricedLine[]): PaiseTotals {
  const each = lineTotalsInPaise(lines);
  const sum = (key: keyof PaiseTotals): number => each.reduce((total, line) => total + line[key], 0);
  return {
    totalPaise: sum('totalPaise'),
    taxPaise: sum('taxPaise'),
    grandTotalPaise: sum('grandTotalPaise'),
  };
}

export function totalsToRupees({ totalPaise, taxPaise, grandTotalPaise }: PaiseTotals): Totals {
  return { total: toRupees(totalPaise), tax: toRupees(taxPaise), grandTotal: toRupees(grandTotalPaise) };
}

/** The totals of lines priced in rupees. */
export function totalsOf(lines: readonly (Taxed & { price: number; count: number })[]): Totals {
  return totalsToRupees(totalsInPaise(lines.map((line) => ({ ...line, pricePaise: toPaise(line.price) }))));
}

/** What one piece costs the buyer, in rupees. An MRP is compared with this. */
export function priceWithTax(piece: Taxed & { price: number }): number {
  return totalsOf([{ ...piece, count: 1 }]).grandTotal;
}

/** Rounded down, so a discount is never overstated. */
export function percentOff(piece: Taxed & { price: number; mrp: number | null }): number {
  if (!piece.mrp) return 0;
  const saved = toPaise(piece.mrp) - toPaise(priceWithTax(piece));
  return Math.max(0, Math.floor((saved * 100) / toPaise(piece.mrp)));
}

/** Such as ₹1,23,456.00. */
export function formatRupees(rupees: number): string {
  const digits = String(Math.abs(toPaise(rupees))).padStart(3, '0');
  const whole = grouped(Number(digits.slice(0, -2)));
  return `${rupees < 0 ? '-' : ''}₹${whole}.${digits.slice(-2)}`;
}
