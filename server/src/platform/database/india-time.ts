/** India has one offset and no daylight saving. */
export const INDIA_OFFSET_MS = 5.5 * 60 * 60 * 1000;
export const DAY_MS = 24 * 60 * 60 * 1000;

/** The date in India at that instant, as YYYY-MM-DD. */
export function indiaDate(instant: number): string {
  return new Date(instant + INDIA_OFFSET_MS).toISOString().slice(0, 10);
}

/** The instant at which a date, written YYYY-MM-DD, begins in India. */
export function startOfIndiaDate(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) - INDIA_OFFSET_MS;
}
