/** Electronics, household goods and a few clothes with options, the same on every run. */

import { createHash } from 'node:crypto';
import { stringify } from 'csv-stringify/sync';
import productRanges from './product-ranges.json';

interface ProductRange {
  category: string;
  subCategory: string;
  brands: string[];
  /** The SKU of the first product, such as LK-100. The others count up from it. */
  firstSku: string;
  count: number;
  /** In this and the description, `{a|b}` stands for one of a and b. */
  title: string;
  description: string;
  minPrice: number;
  maxPrice: number;
  /** Each product has two of these values. */
  option?: { name: string; values: string[] };
}

const RANGES: ProductRange[] = productRanges;

function rowsOf(range: ProductRange, position: number): object[] {
  const sku = range.firstSku.replace(/\d+$/, (first) => `${Number(first) + position}`);
  let draws = 0;
  const below = (limit: number): number =>
    createHash('sha256').update(`${sku} ${draws++}`).digest().readUInt32BE() % limit;
  const pick = (choices: string[]): string => choices[below(choices.length)] ?? '';
  const fill = (template: string): string =>
    template
      .replace(/\{(.*?)\}/g, (_, choices: string) => pick(choices.split('|')))
      .replace(/ +/g, ' ')
      .trim();

  const brand = pick(range.brands);
  const row = {
    Handle: sku.toLowerCase(),
    SKU: sku,
    Title: `${brand} ${fill(range.title)}`,
    Brand: brand,
    Category: range.category,
    'Sub-category': range.subCategory,
    Description: fill(range.description),
    Price: range.minPrice + 50 * below(Math.floor((range.maxPrice - range.minPrice) / 50) + 1),
    Stock: below(12),
    'Option 1 name': '',
    'Option 1 value': '',
  };
  if (!range.option) return [row];
  const { name, values } = range.option;
  const first = pick(values);
  return [first, pick(values.filter((value) => value !== first))].map((value) => ({
    ...row,
    SKU: `${sku}-${value.replaceAll(' ', '').toUpperCase()}`,
    'Option 1 name': name,
    'Option 1 value': value,
  }));
}

/** A CSV in Haat's columns. */
export function inventedCatalogue(): string {
  const rows = RANGES.flatMap((range) =>
    Array.from({ length: range.count }, (_, position) => rowsOf(range, position)).flat(),
  );
  return stringify(rows, { header: true });
}
