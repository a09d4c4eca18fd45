/** Made-up text for benchmarks. The same number always gives the same result. */

const SYLLABLES =
  'ka ki ko ga gu cha ja ji ta ti da du na ni pa pu ba bi ma mo ya ra ri la lo va sha sa su ha'.split(' ');
const WORDS = 20_000;
const BRANDS = 500;
const ORIGINS = ['India', 'China', 'Vietnam', 'Bangladesh', 'Sri Lanka', 'Japan', 'Germany', 'Italy'];
const SIZES = ['S', 'M', 'L', 'XL'];
const COLOURS = ['Black', 'White', 'Blue', 'Red', 'Green', 'Yellow', 'Pink', 'Grey'];
const STOCK = 1_000_000;

export interface GeneratedProduct {
  title: string;
  brand: string;
  description: string;
  origin: string;
  price: number;
  variants: { options: Record<string, string>; stock: number }[];
}

/** Scatters consecutive numbers over `0..size - 1`. */
export function scatter(number: number, salt: number, size: number): number {
  let bits = Math.imul(number + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 13)) >>> 0) % size;
}

/** As in real text, the nth commonest comes about 1/n as often as the first. */
function skewed(number: number, salt: number, size: number): number {
  return Math.floor((size + 1) ** (scatter(number, salt, 1_000_000) / 1_000_000)) - 1;
}

function word(rank: number): string {
  const base = SYLLABLES.length;
  // A prime factor gives each rank its own word, and keeps the commonest from all ending alike.
  const number = rank * 7_919;
  const letters = [1, base, base * base]
    .map((place) => SYLLABLES[Math.floor(number / place) % base])
    .join('');
  return letters.charAt(0).toUpperCase() + letters.slice(1);
}

/** One product in five has four sizes in one or two colours, some sold out. Its first variant never is. */
function variantsOf(number: number): GeneratedProduct['variants'] {
  if (scatter(number, 12, 5) < 4) return [{ options: {}, stock: STOCK }];
  const first = scatter(number, 13, COLOURS.length);
  return COLOURS.slice(first, first + 1 + scatter(number, 14, 2))
    .flatMap((colour) => SIZES.map((size) => ({ Size: size, Colour: colour })))
    .map((options, at) => ({ options, stock: at > 0 && scatter(number, 20 + at, 4) === 0 ? 0 : STOCK }));
}

/** Any 20,000 in a row use every word. */
export function generatedProduct(number: number): GeneratedProduct {
  const ranks = [
    skewed(number, 0, WORDS),
    number % WORDS,
    skewed(number, 2, WORDS),
    skewed(number, 3, WORDS),
  ];
  const title = ranks.map(word).join(' ');
  return {
    title,
    brand: word(WORDS + skewed(number, 4, BRANDS)),
    description: `${title} is a generated product, for measuring the shop.`,
    origin: ORIGINS[skewed(number, 15, ORIGINS.length)] ?? '',
    price: 99 + scatter(number, 5, 20_000),
    variants: variantsOf(number),
  };
}
