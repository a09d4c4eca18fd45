/** The keys of the signed links that this browser has opened, so that a page still works once its key has left the URL. */

const PREFIX = 'haat:order-key:';

export function readOrderKey(orderId: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + orderId) ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveOrderKey(orderId: string, key: string): void {
  try {
    localStorage.setItem(PREFIX + orderId, key);
  } catch {
    // The storage is full or blocked. The tab's history still holds the key.
  }
}
