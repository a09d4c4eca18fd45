import { randomFillSync } from 'node:crypto';

const ID_BYTES = 12;
/** Asking for randomness costs far more than the bytes do, and an import makes ids by the hundred thousand. */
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
