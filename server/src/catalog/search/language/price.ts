import type { PriceFromQuery } from '@haat/shared-contracts/search/query-reading';
import { isUnit, plainText } from './words';

const RUPEES = String.raw`(?:₹|rs\b\.?|rs(?=\d)|inr|rupees?|rupaye|rupay|रुपये|रुपए|रु\.?|/-)`;
const SCALES: Record<string, number> = {
  k: 1e3,
  thousand: 1e3,
  hazar: 1e3,
  hazaar: 1e3,
  हजार: 1e3,
  lakh: 1e5,
  lakhs: 1e5,
  lac: 1e5,
  लाख: 1e5,
};
const DIGITS = '[0-9०-९]';
const AMOUNT = String.raw`(?:${RUPEES} ?)?(${DIGITS}+(?:,${DIGITS}+)*(?:\.${DIGITS}+)?) ?(${Object.keys(SCALES).join('|')})?(?: ?${RUPEES})?`;
const BELOW =
  'under|below|within|up ?to|less than|cheaper than|not more than|max(?:imum)?|budget(?: of)?|<=?';
const ABOVE = 'above|over|more than|at least|min(?:imum)?|starting(?: at| from)?|>=?';
const BELOW_AFTER =
  'or less|or below|and below|and under|se kam|se niche|se neeche|ke andar|ke niche|tak|से कम|से नीचे|के अंदर|तक';
const ABOVE_AFTER = 'or more|and above|onwards|se upar|se zyada|se jyada|से ऊपर|से अधिक|से ज्यादा';
/** A bare range below this is more likely of sizes or ages. */
const MIN_BARE_RANGE = 100;
const AROUND = 0.2;

type Bounds = Pick<PriceFromQuery, 'min' | 'max'>;

function phrase(pattern: string): RegExp {
  return new RegExp(String.raw`(?<=^|[\s,(])(?:price[ds]? )?(?:${pattern})(?=$|[\s)?!]|[,.](?!\d))`, 'giu');
}

function rupeesOf(digits = '', scale = ''): number {
  return (
    Math.round(Number(plainText(digits).replace(/,/g, '')) * (SCALES[scale.toLowerCase()] ?? 1) * 100) / 100
  );
}

function range([words, low, lowScale, high, highScale]: RegExpMatchArray): Bounds | undefined {
  const second = rupeesOf(high, highScale);
  // In `20 to 30k` the scale is of both.
  const scaled = rupeesOf(low, lowScale ?? highScale);
  const first = scaled <= second ? scaled : rupeesOf(low, lowScale);
  const [min, max] = [Math.min(first, second), Math.max(first, second)];
  const isMoney =
    new RegExp(`${RUPEES}|price`, 'iu').test(words) ||
    (max >= MIN_BARE_RANGE && (first < second || /between/i.test(words)));
  return isMoney ? { min, max } : undefined;
}

const atMost = ([, digits, scale]: RegExpMatchArray): Bounds => ({ min: null, max: rupeesOf(digits, scale) });
const atLeast = ([, digits, scale]: RegExpMatchArray): Bounds => ({
  min: rupeesOf(digits, scale),
  max: null,
});

function around([, digits, scale]: RegExpMatchArray): Bounds {
  const rupees = rupeesOf(digits, scale);
  return { min: Math.floor(rupees * (1 - AROUND)), max: Math.ceil(rupees * (1 + AROUND)) };
}

const FORMS: [RegExp, (match: RegExpMatchArray) => Bounds | undefined][] = [
  [phrase(`(?:between|${ABOVE}) ${AMOUNT} (?:and|&|(?:and |but )?(?:${BELOW})) ${AMOUNT}`), range],
  [phrase(`(?:between |from )?${AMOUNT} ?(?:to|-|–|se|से) ?${AMOUNT}(?: tak| तक| ke beech| के बीच)?`), range],
  [phrase(`(?:${BELOW}) ?${AMOUNT}`), atMost],
  [phrase(`(?:${ABOVE}) ?${AMOUNT}`), atLeast],
  [phrase(`${AMOUNT} (?:${BELOW_AFTER})`), atMost],
  [phrase(`${AMOUNT} (?:${ABOVE_AFTER})`), atLeast],
  [phrase(`(?:around|about|approx) ${AMOUNT}`), around],
];

/** The price that a query names, with its words as they were typed, and the query without them. */
export function readPrice(query: string): { price: PriceFromQuery; rest: string } | undefined {
  const text = query.replace(/\s+/g, ' ');
  for (const [form, boundsOf] of FORMS) {
    for (const match of text.matchAll(form)) {
      const [words] = match;
      const after = text.slice(match.index + words.length);
      // `under 5 kg` is no price, and nor is the `max 90` of `air max 90`.
      if (isUnit(plainText(after).trim().split(' ')[0] ?? '')) continue;
      if (/^(max|min) ?\d{1,3}$/i.test(words)) continue;
      const bounds = boundsOf(match);
      if (bounds)
        return { price: { ...bounds, words }, rest: `${text.slice(0, match.index)}${after}`.trim() };
    }
  }
  return undefined;
}
