import { randomBytes, randomFillSync } from 'node:crypto';

/** Up to `count` random ids, handed out in ascending order. An index takes those several times faster. */
export function ascendingIds(count: number): () => string {
  const heads = randomFillSync(new BigUint64Array(count)).sort();
  const tails = randomBytes(count * 4);
  const id = Buffer.alloc(12);
  let used = 0;
  return () => {
    const head = heads[used];
    if (head === undefined) throw new Error(`Only ${count} ids were made`);
    id.writeBigUInt64BE(head);
    id.writeUInt32BE(tails.readUInt32BE(4 * used++), 8);
    return id.toString('hex');
  };
}
