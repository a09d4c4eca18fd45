/** The shopper's last searches. They stay in this browser, which may forbid storage. */

import { RECENT_SEARCHES_KEY } from './forget-searches';

const MAX_RECENT = 5;

/** The newest comes first. */
export function recentSearches(): string[] {
  try {
    return localStorage.getItem(RECENT_SEARCHES_KEY)?.split('\n') ?? [];
  } catch {
    return [];
  }
}

export function rememberSearch(text: string): void {
  const query = text.replace(/\s+/g, ' ').trim();
  if (!query) return;
  const others = recentSearches().filter((each) => each.toLowerCase() !== query.toLowerCase());
  try {
    localStorage.setItem(RECENT_SEARCHES_KEY, [query, ...others].slice(0, MAX_RECENT).join('\n'));
  } catch {
    // Searching works without the list.
  }
}
