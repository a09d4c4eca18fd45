export const PAGE_SIZE = 10;

/** The results that count: the first ten, or as many as there are right products. */
export function countedResults(found: string[], right: Set<string>): string[] {
  return found.slice(0, Math.min(PAGE_SIZE, right.size) || PAGE_SIZE);
}

/** A missing result counts as a wrong one. Where no product is right, only an empty list scores. */
export function precision(found: string[], right: Set<string>): number {
  if (right.size === 0) return found.length === 0 ? 1 : 0;
  return countedResults(found, right).filter((id) => right.has(id)).length / Math.min(PAGE_SIZE, right.size);
}
