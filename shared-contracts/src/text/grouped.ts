/** A whole number as 12,34,567. The first `toLocaleString` of a page holds a cheap phone up for a tenth of a second. */
export function grouped(whole: number): string {
  return String(whole).replace(/(\d)(?=(\d\d)*\d{3}$)/g, '$1,');
}
