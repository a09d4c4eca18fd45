import { randomFillSync } from 'node:crypto';

const ID_BYTES = 12;
/** Random bytes are fetched in batches, because each call is slow and an import makes many thousands of ids. */
const pool = Buffer.alloc(ID_BYTES * 256);
let used = pool.length;

export function newId(): string {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += ID_BYTES;
  return pool.toString('hex', used - ID_BYTES, used);
}
