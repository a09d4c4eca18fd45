import { LIMITS } from '@haat/shared-contracts/limits';
import { groupBy } from '../../../platform/database/rows';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import { productCollector } from './check-product';
import { htmlToPlain } from './html-to-plain';
import { nameKey } from './name-key';
import { noteUntaxed, sellableVariants } from './other-shop-variants';
import { readPictures } from './read-pictures';
import { readProduct } from './read-product';
import { readSku } from './read-variant';
import type { SheetProduct } from './sheet-products';
import type { Table } from './table';
import { listIn, readVariations, readWooVariant } from './woocommerce-variations';

const NOT_SOLD_HERE = new Map([
  ['virtual', 'is a download or a service, and needs no shipping'],
  ['grouped', 'is a group of other products'],
  ['external', 'is sold on another site'],
]);
const SOLD_HERE = ['simple', 'variable', 'variation', 'downloadable'];

function kindsOf(table: Table, line: Line): string[] {
  return listIn(table.peek(line, 'kind').toLowerCase());
}

function isUnpublished(table: Table, line: Line): boolean {
  return /^(?:0|-1|2|false)$/i.test(table.peek(line, 'published'));
}

function skip(table: Table, line: Line, reason: string): undefined {
  table.findings.skip(line.row, `${quoted(table.peek(line, 'title') || table.peek(line, 'sku'))} ${reason}`);
  return undefined;
}

function isGoods(table: Table, line: Line): boolean {
  const kind = kindsOf(table, line).find((each) => !SOLD_HERE.includes(each));
  if (kind)
    skip(table, line, NOT_SOLD_HERE.get(kind) ?? `is of the type ${quoted(kind)}, which Haat does not sell`);
  return !kind;
}

/** The last step of the longest path, in a list such as `Sale, Clothing > Kurtas`. */
function readSubCategory(table: Table, line: Line): string | undefined {
  const paths = listIn(table.text(line, 'subCategory', LIMITS.descriptionLength)).map((path) =>
    path.split('>'),
  );
  const step = paths.sort((a, b) => b.length - a.length)[0]?.at(-1) ?? '';
  return table.within(line.row, 'subCategory', htmlToPlain(step.trim()), LIMITS.categoryNameLength);
}

function readWooProduct(table: Table, line: Line, children: Line[]): SheetProduct | undefined {
  const variable = children.length > 0 || kindsOf(table, line).includes('variable');
  const variations = children.filter((child) =>
    isUnpublished(table, child) && !isUnpublished(table, line)
      ? skip(table, child, 'is switched off')
      : isGoods(table, child),
  );
  if (variable && variations.length === 0) return skip(table, line, 'has no variations to sell');

  const name = table.peek(line, 'title') || table.peek(line, 'sku');
  const variants = variable
    ? readVariations(table, name, line, variations)
    : sellableVariants(table, name, [readWooVariant(table, line)]);
  if (variants.length === 0) return undefined;
  noteUntaxed(table, name, [line, ...variations]);
  const problemsBefore = table.findings.problemCount;
  const product = readProduct(table, [line], variants);
  if (variable) {
    product.handle ??= readSku(table, line);
    if (table.findings.problemCount === problemsBefore)
      product.images = readPictures(table, [line, ...variations]);
  }
  if (table.peek(line, 'published') || table.peek(line, 'visibility'))
    product.draft = isUnpublished(table, line) || table.peek(line, 'visibility').toLowerCase() === 'hidden';
  product.subCategory = readSubCategory(table, line);
  product.title &&= product.title.replaceAll('&amp;', '&');
  product.brand &&= listIn(product.brand.replaceAll('&amp;', '&'))[0];
  return product;
}

/** A variation is a row of its own, anywhere in the file, that names its parent by SKU or as `id:N`. */
export function readWooCommerce(table: Table): SheetProduct[] {
  const isVariation = (line: Line): boolean =>
    table.has('kind') ? kindsOf(table, line).includes('variation') : table.peek(line, 'parent') !== '';
  const families = table.lines
    .filter((line) => !isVariation(line))
    .map((line) => ({ line, children: [] as Line[] }));
  const byName = new Map<string, Line[]>();
  for (const { line, children } of families)
    byName.set(table.peek(line, 'sku'), children).set(`id:${table.peek(line, 'shopId')}`, children);
  byName.delete('');

  for (const line of table.lines.filter(isVariation)) {
    const parent = table.peek(line, 'parent');
    const siblings = byName.get(parent);
    if (siblings) siblings.push(line);
    else table.refuse(line.row, 'parent', `The variation's parent, ${quoted(parent)}, is not in the file`);
  }

  const products: SheetProduct[] = [];
  const collect = productCollector(table, products);
  const titleOf = (line: Line): string => nameKey(table.peek(line, 'title'));
  const namesakes = groupBy(families, ({ line }) => titleOf(line));
  for (const { line, children } of families) {
    if (!isGoods(table, line)) continue;
    collect(() => {
      const product = readWooProduct(table, line, children);
      // WooCommerce lets products share a name and have no SKU. Its ID then tells them apart.
      const id = table.peek(line, 'shopId');
      if (product?.title && id && namesakes.get(titleOf(line))?.[1]) product.handle ??= `woocommerce-${id}`;
      return product;
    });
  }
  return products;
}
