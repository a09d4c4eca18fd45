/** Brands, origins and options with the same key are one value in the filters, such as `Red` and `red`. */
export function filterKey(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}
