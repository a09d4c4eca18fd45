import fs from 'node:fs';

const WORDS = 20_000;
const BRANDS = 500;
const CATEGORIES = ['Fashion', 'Electronics', 'Household'];
const SYLLABLES =
  'ka ri mo na shi tu va le dha pu si go be ra mi zo ha lu ve no ti sa ko de ja pa chu ne'.split(' ');

/** Each number gives another word. */
function wordOf(number: number): string {
  const digits = [1, SYLLABLES.length, SYLLABLES.length ** 2].map(
    (unit) => Math.floor(number / unit) % SYLLABLES.length,
  );
  return digits.map((digit) => SYLLABLES[digit]).join('');
}

function words(row: number, count: number, salt: number): string {
  return Array.from({ length: count }, (_, at) =>
    wordOf((row * (7_919 + 2 * at * 5) + Math.floor(row / WORDS) * at + salt * at) % WORDS),
  ).join(' ');
}

/** A CSV in Haat's columns. `markUp` rupees are added to every price. */
export function writeProductSheet(file: string, rows: number, markUp = 0): void {
  const lines = ['SKU,Title,Brand,Category,Sub-category,Description,Price,MRP,Stock'];
  for (let row = 0; row < rows; row++) {
    const price = 100 + ((row * 37) % 9_000) + markUp;
    const cells = [
      `SKU-${(row * 48_271) % 1_000_003}`,
      words(row, 4, 101),
      `${wordOf((row * 13) % BRANDS)} Works`,
      CATEGORIES[row % CATEGORIES.length],
      `Shelf ${row % 20}`,
      `"${words(row, 8, 211)}, ${words(row, 8, 307)}."`,
      `${price}.50`,
      2 * price,
      1 + (row % 90),
    ];
    lines.push(cells.join());
  }
  fs.writeFileSync(file, `${lines.join('\n')}\n`);
}
