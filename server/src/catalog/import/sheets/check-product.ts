import { combinationKey, optionNameFault } from '@haat/shared-contracts/catalog/variant-rules';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { LIMITS } from '@haat/shared-contracts/limits';
import { quoted } from '../../../platform/tabular/quoted';
import type { Column } from './header-names';
import type { SheetProduct, SheetVariant } from './sheet-products';
import type { Table } from './table';

function optionNames({ options = {} }: SheetVariant): string {
  return Object.keys(options).sort().join(', ');
}

function checkOptions(table: Table, variants: SheetVariant[]): void {
  const [first] = variants;
  if (!first) return;
  for (const fault of Object.keys(first.options ?? {}).map(optionNameFault)) {
    if (fault) table.refuse(first.row, 'option1Name', fault);
  }
  if (variants.length === 1) return;
  const seen = new Map<string, number>();
  for (const variant of variants) {
    const { row, options = {}, sku, id } = variant;
    const names = optionNames(variant);
    const key = combinationKey(options);
    const earlier = seen.get(key);
    if (earlier === undefined) seen.set(key, row);
    const refuse = (text: string): undefined => table.refuse(row, 'option1Value', text);

    if (names !== optionNames(first)) {
      const [own, theirs] = [names, optionNames(first)].map((list) => (list ? quoted(list) : 'none'));
      refuse(`Its options are ${own}, but row ${first.row} of the same product has ${theirs}`);
    } else if (earlier !== undefined && names) {
      refuse(`${quoted(variantName(options))} repeats row ${earlier} of the same product`);
    } else if (earlier !== undefined && (table.has('option1Value') || !(sku ?? id))) {
      refuse(
        `The row is the same product as row ${earlier}. Give each an option, such as Size, to tell them apart`,
      );
    }
  }
}

/**
 * Gives a function that reads a product and keeps it in `products` if no problem came up. It remembers the SKUs
 * and ids of all, valid or not, to report repeats.
 */
export function productCollector(
  table: Table,
  products: SheetProduct[],
): (read: () => SheetProduct | undefined) => void {
  const [skus, ids, names] = [
    new Map<string, number>(),
    new Map<string, number>(),
    new Map<string, number>(),
  ];
  const once = (
    seen: Map<string, number>,
    column: Column,
    label: string,
    value: string,
    row: number,
    key = value,
  ): void => {
    const earlier = seen.get(key);
    if (earlier === undefined) seen.set(key, row);
    else table.refuse(row, column, `The ${label} ${quoted(value)} repeats row ${earlier}'s`);
  };

  return (read) => {
    const problemsBefore = table.findings.problemCount;
    const product = read();
    if (!product) return;
    const { row, title, brand = '', variants } = product;
    const named = product.id ?? product.handle ?? variants.find(({ sku, id }) => sku ?? id);
    if (table.findings.problemCount === problemsBefore) {
      checkOptions(table, variants);
      if (!named && !title)
        table.refuse(row, table.has('title') ? 'title' : 'sku', 'The row has no title and no SKU');
      if (!named && title) once(names, 'title', 'title', title, row, `${title}\0${brand}`.toLowerCase());
    }
    for (const variant of variants) {
      if (variant.sku && skus.has(variant.sku) && table.header.format !== 'haat') {
        const repeat = `The SKU ${quoted(variant.sku)} repeats row ${skus.get(variant.sku)}'s`;
        table.note(variant.row, 'sku', `${repeat}, so this row is imported without it`);
        variant.sku = undefined;
      }
      if (variant.sku) once(skus, 'sku', 'SKU', variant.sku, variant.row);
      if (variant.id) once(ids, 'variantId', 'Variant ID', variant.id, variant.row);
    }
    if (variants.length > LIMITS.variants)
      table.refuse(
        row,
        'option1Value',
        `The product has ${variants.length} variants, and can have ${LIMITS.variants}`,
      );
    if (table.findings.problemCount === problemsBefore) products.push(product);
  };
}
