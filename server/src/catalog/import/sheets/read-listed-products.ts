/** Haat's own files and Shopify's: a row for each variant. */

import { LIMITS } from '@haat/shared-contracts/limits';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import { productCollector } from './check-product';
import { nameKey } from './name-key';
import { noteUntaxed, sellableVariants } from './other-shop-variants';
import { hasOptions, readOptions } from './read-options';
import { readProduct, type Lines } from './read-product';
import { readVariant } from './read-variant';
import { separateNamesakes } from './separate-namesakes';
import type { SheetProduct, SheetVariant } from './sheet-products';
import type { Table } from './table';
import { expandLists } from './value-lists';

/** Rows belong together by Product ID, else by Handle, else by title and brand when they have options. */
function groupLines(table: Table): Lines[] {
  const groups: Lines[] = [];
  const byKey = new Map<string, Lines>();
  let above = { title: '', brand: '' };
  for (const line of table.lines) {
    const [id, handle] = [table.peek(line, 'productId'), table.peek(line, 'handle')];
    const title = hasOptions(table, line) ? nameKey(table.peek(line, 'title')) : '';
    // People write the brand only in a product's first row.
    const brand = title && (nameKey(table.peek(line, 'brand')) || (title === above.title ? above.brand : ''));
    above = { title, brand };
    const keys = [id && `id ${id}`, handle && `handle ${handle}`, title && `title ${title}\0${brand}`]
      .filter(Boolean)
      .map((key) => key.toLowerCase());
    const known = keys[0] === undefined ? undefined : byKey.get(keys[0]);
    const group = known ?? [line];
    if (known) known.push(line);
    else groups.push(group);
    // So a size added under an exported product joins it, though the new row has no id.
    for (const key of keys) byKey.set(key, group);
  }
  return groups;
}

function onlyAddsPicture(table: Table, line: Line): boolean {
  const own = ['sku', 'price', 'mrp', 'stock', 'variantId'] as const;
  return own.every((column) => table.cell(line, column) === '') && !hasOptions(table, line);
}

function variantLines(table: Table, lines: Lines): Line[] {
  const priced = lines.length === 1 ? lines : lines.filter((line) => !onlyAddsPicture(table, line));
  return priced.length > 0 ? priced : [lines[0]];
}

function readVariants(table: Table, lines: Line[], first: Line): SheetVariant[] {
  return lines.flatMap((line) => {
    const variant = readVariant(table, line);
    const options = readOptions(table, line, first);
    if (!options) return variant;
    variant.options = options;
    return expandLists(table, line, variant);
  });
}

function readShopifyProduct(table: Table, lines: Lines): SheetProduct | undefined {
  const first = lines.find((line) => table.cell(line, 'title') !== '') ?? lines[0];
  const title = table.peek(first, 'title') || table.peek(first, 'handle');
  const name = quoted(title);
  const says = (line: Line, column: 'giftCard' | 'shipped' | 'published'): string =>
    table.peek(line, column).toLowerCase();
  const all = variantLines(table, lines);
  const shipped = all.filter((line) => says(line, 'shipped') !== 'false');
  const giftCard = says(first, 'giftCard') === 'true';
  if (giftCard || shipped.length === 0) {
    table.findings.skip(first.row, `${name} ${giftCard ? 'is a gift card' : 'needs no shipping'}`);
    return undefined;
  }
  for (const line of all) {
    if (says(line, 'shipped') === 'false')
      table.findings.skip(line.row, `This variant of ${name} needs no shipping`);
  }

  const given = readVariants(table, shipped, first);
  // Older exports give a product without options the one option Title, with any value.
  if (all.length === 1 && given[0] && Object.keys(given[0].options ?? {}).join() === 'Title')
    given[0].options = {};
  const variants = sellableVariants(table, title, given);
  if (variants.length === 0) return undefined;
  noteUntaxed(table, title, shipped);

  const product = readProduct(table, lines, variants);
  const published = says(first, 'published');
  if (published) product.draft = product.draft === true || published === 'false';
  const lastStep = table.text(first, 'shopCategory')?.split('>').at(-1)?.trim() ?? '';
  product.subCategory ??= table.within(first.row, 'shopCategory', lastStep, LIMITS.categoryNameLength);
  return product;
}

export function readListedProducts(table: Table): SheetProduct[] {
  const products: SheetProduct[] = [];
  const collect = productCollector(table, products);
  for (const group of groupLines(table)) {
    if (table.header.format === 'shopify') collect(() => readShopifyProduct(table, group));
    else {
      for (const lines of separateNamesakes(table, group))
        collect(() => readProduct(table, lines, readVariants(table, variantLines(table, lines), group[0])));
    }
  }
  return products;
}
