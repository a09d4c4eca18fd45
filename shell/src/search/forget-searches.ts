/** Apart from recent-searches.ts, since every page loads this for the logout. */

export const RECENT_SEARCHES_KEY = 'haat:recent-searches';

export function forgetSearches(): void {
  try {
    localStorage.removeItem(RECENT_SEARCHES_KEY);
  } catch {
    // Where storage is forbidden there are none.
  }
}
