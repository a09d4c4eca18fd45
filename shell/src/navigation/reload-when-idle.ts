import { CallError } from '@haat/shared-contracts/browser/http';
import { client } from '@haat/shared-contracts/host/client';
import type { AxiosError } from 'axios';

/** Lets a page store the outcome of its write, and move on to the confirmation. */
const SETTLE_MS = 200;

const writes = new Set<unknown>();
let lastWriteEnded = -Infinity;
let leaving = false;

function ended(config: unknown): void {
  if (writes.delete(config)) lastWriteEnded = Date.now();
}

/** Follows the page's writes, such as an order. None may start once the page has begun to leave. */
export function watchWrites(): void {
  client.interceptors.request.use((config) => {
    if (config.method === 'get') return config;
    if (leaving) throw new CallError('The page is reloading. Please try again in a moment.', null);
    writes.add(config);
    return config;
  });
  client.interceptors.response.use(
    (response) => {
      ended(response.config);
      return response;
    },
    (error: AxiosError) => {
      ended(error.config);
      throw error;
    },
  );
  // Back may bring this page again, as it was.
  addEventListener('pageshow', () => (leaving = false));
}

/** Reloads the page, or loads that path in its place, once no write is under way. */
export function reloadWhenIdle(path?: string): void {
  if (writes.size > 0 || Date.now() - lastWriteEnded < SETTLE_MS) {
    setTimeout(reloadWhenIdle, SETTLE_MS, path);
    return;
  }
  leaving = true;
  if (path) location.replace(path);
  else location.reload();
}
