/** Dividing paise exactly. The products can pass 2^53, so they are worked out as BigInts. */

/** `paise` times `part` over `whole`, rounded half up. It is 0 if `whole` is. */
export function proportion(paise: number, part: number, whole: number): number {
  if (whole === 0) return 0;
  return Number((BigInt(2) * BigInt(paise) * BigInt(part) + BigInt(whole)) / BigInt(2 * whole));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Shares in proportion to the weights, which add up to `paise` exactly. Each is rounded down, and the paise left
 * over go to the largest remainders, the earliest first. Some weight must be above 0, unless `paise` is 0.
 */
export function spread(paise: number, weights: readonly number[]): number[] {
  if (paise === 0) return weights.map(() => 0);
  const whole = BigInt(sum(weights));
  const shares = weights.map((weight) => {
    const product = BigInt(paise) * BigInt(weight);
    return { paise: Number(product / whole), remainder: Number(product % whole) };
  });
  const leftOver = paise - sum(shares.map((share) => share.paise));
  for (const share of [...shares].sort((a, b) => b.remainder - a.remainder).slice(0, leftOver)) share.paise++;
  return shares.map((share) => share.paise);
}
