/** Length, breadth and height, in centimetres. */
export type PackedSize = [number, number, number];

export const PACKED_SIZE_RULE = 'must be length, breadth and height in cm, such as 30 x 20 x 5';

/** Undefined unless the text is three lengths, each above 0 and below 1,000. */
export function readPackedSize(text: string): PackedSize | undefined {
  const sides = text
    .split(/[x×*]/i)
    .map((side) => /^(\d{1,3}(?:[.,]\d\d?)?) ?(?:cms?)?$/i.exec(side.trim())?.[1])
    .map((side) => Number(side?.replace(',', '.')));
  return sides.length === 3 && sides.every((side) => side > 0) ? (sides as PackedSize) : undefined;
}

/** Empty text passes, as the size is optional. */
export function isPackedSize(text: string | undefined): boolean {
  return !text || readPackedSize(text) !== undefined;
}
