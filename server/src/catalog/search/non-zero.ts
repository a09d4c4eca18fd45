/** Most documents match nothing, so arrays of weights and scores are read four bytes at a time. */

type Values = Uint8Array | Uint16Array;

/** A length for such an array: at least `length`, and a whole number of 32-bit words. */
export function padded(length: number): number {
  return Math.ceil(length / 4) * 4;
}

/** Visits the places below `length` that are not 0, in order. */
export function forEachNonZero(values: Values, length: number, visit: (at: number) => void): void {
  const perWord = 4 / values.BYTES_PER_ELEMENT;
  const words = new Int32Array(values.buffer, 0, Math.ceil(length / perWord));
  for (let word = 0; word < words.length; word++) {
    if (words[word] === 0) continue;
    const end = Math.min(length, (word + 1) * perWord);
    for (let at = word * perWord; at < end; at++) if (values[at] !== 0) visit(at);
  }
}

export function hasAny(scores: Uint16Array): boolean {
  const words = new Int32Array(scores.buffer);
  for (let word = 0; word < words.length; word++) if (words[word] !== 0) return true;
  return false;
}
