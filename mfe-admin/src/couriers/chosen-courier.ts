/** The courier that this browser worked with last. A browser that blocks storage starts with the first each time. */

const KEY = 'haat:mfe-admin:courier';

export function lastCourier(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function rememberCourier(id: string): void {
  try {
    localStorage.setItem(KEY, id);
  } catch {
    // It is only a convenience.
  }
}
