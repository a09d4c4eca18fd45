const QUOTED_LENGTH = 40;

/** A cell as a message shows it: short, on one line, and storable. */
export function quoted(value: string | number): string {
  const letters = Array.from(String(value).slice(0, 2 * QUOTED_LENGTH + 2));
  const shown = letters
    .slice(0, QUOTED_LENGTH)
    .join('')
    .replace(/[\p{Cc}\p{Surrogate}]+/gu, ' ');
  return `"${shown}${letters.length > QUOTED_LENGTH ? '…' : ''}"`;
}
