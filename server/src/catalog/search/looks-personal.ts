import { readPrice } from './language/price';
import { plainText } from './language/words';

const SIGNS = [
  // An e-mail address or a UPI id.
  /\S ?@ ?\S|\b(?:gmail|yahoo|hotmail|rediffmail)\b/,
  // A PAN.
  /\b[a-z]{5}\d{4}[a-z]\b/,
  // A PIN code.
  /(?<![\p{L}\d-])[1-9]\d\d ?\d{3}(?![\p{L}\d])/u,
  // The words of an address.
  /\b(?:nagar|marg|colony|mohalla|gali|chowk|vihar|enclave|apartments?|society|taluk|tehsil|district|pin ?code)\b|नगर|मार्ग|कॉलोनी|मोहल्ला|गली/,
  /\b(?:flat|house|plot|door|room|h)\.? ?(?:no\b|number|#)|\b(?:sector|flat|plot) \d+\b(?! ?(?:%|inch))|\b[sdwc]\/o\b/,
  /\d.*\b(?:road|rd|street|lane|cross|layout)\b|\b(?:road|rd|street|lane)\b.*\d/,
];
/** A telephone, card or Aadhaar number, however it is spaced. */
const LONG_NUMBER = /(?:\p{Nd}[\s().-]*){10}/u;

/** Errs towards yes: a search that goes uncounted costs little. */
export function looksPersonal(query: string): boolean {
  const withoutPrice = plainText(readPrice(query)?.rest ?? query);
  return LONG_NUMBER.test(query) || SIGNS.some((sign) => sign.test(withoutPrice));
}
