import { createHash } from 'node:crypto';

/** What a `token_hash` column holds. A token is long and random, so it needs no salt. */
export function tokenHash(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
