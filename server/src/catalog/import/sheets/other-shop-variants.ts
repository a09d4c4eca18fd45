/** Shopify and WooCommerce allow what Haat does not. Such a row is skipped with a note, and the rest is imported. */

import { combinationKey } from '@haat/shared-contracts/catalog/variant-rules';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { LIMITS } from '@haat/shared-contracts/limits';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import type { SheetVariant } from './sheet-products';
import type { Table } from './table';

const UNTAXED = /^(?:false|none|shipping)$/i;

/** Leaves out, and names, the variants that Haat cannot sell. */
export function sellableVariants(table: Table, title: string, variants: SheetVariant[]): SheetVariant[] {
  const priced = table.has('price') || (table.header.format === 'woocommerce' && table.has('mrp'));
  const seen = new Map<string, number>();
  return variants.filter(({ row, pricePaise, options = {} }) => {
    const key = combinationKey(options);
    let fault: string | undefined;
    if (priced && !pricePaise) fault = pricePaise === 0 ? 'has a price of 0' : 'has no price';
    else if (key && seen.has(key)) fault = `repeats row ${seen.get(key)}`;
    else if (seen.size >= LIMITS.variants)
      fault = `is beyond the ${LIMITS.variants} variants that a product can have`;
    if (fault) table.findings.skip(row, `${quoted(lineName(title, options))} ${fault}`);
    else seen.set(key, row);
    return !fault;
  });
}

/** Names a product that the other shop sold without tax, unless the file gives its rate. */
export function noteUntaxed(table: Table, title: string, lines: Line[]): void {
  const untaxed = lines.find((line) => UNTAXED.test(table.peek(line, 'taxable')));
  if (!untaxed || lines.some((line) => table.cell(line, 'taxRate') !== '')) return;
  table.note(
    untaxed.row,
    'taxable',
    `${quoted(title)} is not taxed in the other shop. Here the shop's rate applies, so set its Tax Rate to 0 if it is exempt`,
  );
}
