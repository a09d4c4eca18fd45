import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Wanted } from '../src/protocol';
import { setting } from './settings';

export interface Request extends Wanted {
  userId: string;
  email: string;
  title: string;
}

const FILE = setting('REQUESTS_FILE', 'requests.json');

export function readRequests(): Request[] {
  return existsSync(FILE) ? (JSON.parse(readFileSync(FILE, 'utf8')) as Request[]) : [];
}

/** The rename means that a crash leaves the old list or the new one, never half of it. */
export function changeRequests(change: (requests: Request[]) => Request[]): void {
  writeFileSync(`${FILE}.new`, JSON.stringify(change(readRequests())));
  renameSync(`${FILE}.new`, FILE);
}

export function isSame(a: Request, b: Request): boolean {
  return a.userId === b.userId && a.productId === b.productId && a.variantId === b.variantId;
}
