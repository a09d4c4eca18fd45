/** Made-up text for benchmarks. The same number always gives the same result. */

const SYLLABLES =
  'ka ki ko ga gu cha ja ji ta ti da du na ni pa pu ba bi ma mo ya ra ri la lo va sha sa su ha'.split(' ');
const WORDS = 20_000;
const BRANDS = 500;

/** Scatters consecutive numbers over `0..size - 1`. */
export function scatter(number: number, salt: number, size: number): number {
  let bits = Math.imul(number + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 13)) >>> 0) % size;
}

function word(number: number): string {
  const base = SYLLABLES.length;
  const letters = [1, base, base * base]
    .map((place) => SYLLABLES[Math.floor(number / place) % base])
    .join('');
  return letters.charAt(0).toUpperCase() + letters.slice(1);
}

export function generatedProduct(number: number): {
  title: string;
  brand: string;
  description: string;
  price: number;
} {
  const title = [0, 1, 2, 3].map((salt) => word(scatter(number, salt, WORDS))).join(' ');
  return {
    title,
    brand: word(WORDS + scatter(number, 4, BRANDS)),
    description: `${title} is a generated product, for measuring the shop.`,
    price: 99 + scatter(number, 5, 20_000),
  };
}
