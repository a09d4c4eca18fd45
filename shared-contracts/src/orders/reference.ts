/** A spreadsheet reads `12345` and `4E104` as numbers, and `1DEC2` or `FEB12` as dates. */
const MISREAD = /^[\dE]+$|DEC|FEB/;

/**
 * What screens, slips, mails and files call an order: the last five characters of its id, in upper case. New ids
 * never end in what a spreadsheet would misread. An older one that does gets an H in front.
 */
export function orderReference(orderId: string): string {
  const ending = orderId.slice(-5).toUpperCase();
  return MISREAD.test(ending) ? `H${ending}` : ending;
}
