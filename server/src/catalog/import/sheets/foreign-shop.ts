import type { SheetProduct } from './sheet-products';
import type { Table } from './table';

const POUNDS = /^(?:lbs?|oz)$/i;
const POUNDS_HEADER = /^weight \((?:lbs?|oz)\)$/i;

function isMost<Item>(items: Item[], test: (item: Item) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}

/**
 * An Indian retail price, which includes tax, is in whole rupees. An export whose prices have paise, or whose
 * goods are weighed in pounds, does not hold such prices.
 */
export function looksForeign(table: Table, products: SheetProduct[]): boolean {
  const prices = products.flatMap(({ variants }) => variants.flatMap(({ pricePaise }) => pricePaise ?? []));
  const units = table.lines.map((line) => table.peek(line, 'weightUnit')).filter(Boolean);
  return (
    isMost(prices, (paise) => paise % 100 !== 0) ||
    isMost(units, (unit) => POUNDS.test(unit)) ||
    table.header.names.some((name) => POUNDS_HEADER.test(name))
  );
}
