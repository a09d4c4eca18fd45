import { nameKey } from './sheets/name-key';

/** A spreadsheet opens the SKU 00417 as a number, and saves it as 417. */
export function withoutZeros(sku: string): string {
  return sku.replace(/^0+(?=\d+$)/, '');
}

/** Under one title and brand, SKUs with the same key are the same SKU. */
export function skuKey(sku: string): string {
  return withoutZeros(nameKey(sku));
}
