import { Column } from './column';

const WEIGHT_BITS = 6;
const WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;
const MAX_BLOCK = 512;
/** A block begins with the place of the one before it, and its own end. */
const HEADER = 2;

/** For each token, the documents that have it and with what weight: four bytes each, in blocks that grow. */
export class Postings {
  readonly counts = new Column();
  private readonly lastBlock = new Column();
  private readonly room = new Column();
  private pool = new Int32Array(1024);
  /** Place 0 stands for no block. */
  private used = 1;

  private addBlock(token: number): void {
    const size = Math.min(MAX_BLOCK, this.counts.at(token) + 1);
    const block = this.used;
    this.used += HEADER + size;
    if (this.used > this.pool.length) {
      const grown = new Int32Array(Math.ceil(this.used * 1.5));
      grown.set(this.pool);
      this.pool = grown;
    }
    this.pool[block] = this.lastBlock.at(token);
    this.pool[block + 1] = block + HEADER;
    this.lastBlock.set(token, block);
    this.room.set(token, size);
  }

  add(token: number, document: number, weight: number): void {
    if (this.room.at(token) === 0) this.addBlock(token);
    const block = this.lastBlock.at(token);
    const end = this.pool[block + 1] ?? 0;
    this.pool[end] = (document << WEIGHT_BITS) | weight;
    this.pool[block + 1] = end + 1;
    this.room.set(token, this.room.at(token) - 1);
    this.counts.set(token, this.counts.at(token) + 1);
  }

  /** Visits the token's documents until the visitor returns true, and returns whether it did. */
  some(token: number, visit: (document: number, weight: number) => boolean): boolean {
    const { pool } = this;
    for (let block = this.lastBlock.at(token); block > 0; block = pool[block] ?? 0) {
      for (let at = block + HEADER, end = pool[block + 1] ?? 0; at < end; at++) {
        const entry = pool[at] ?? 0;
        if (visit(entry >> WEIGHT_BITS, entry & WEIGHT_MASK)) return true;
      }
    }
    return false;
  }

  /** Raises each of the token's documents to its weight less the penalty, and to 1 at least. */
  raise(token: number, weights: Uint8Array, penalty: number, minWeight: number): void {
    const { pool } = this;
    for (let block = this.lastBlock.at(token); block > 0; block = pool[block] ?? 0) {
      for (let at = block + HEADER, end = pool[block + 1] ?? 0; at < end; at++) {
        const entry = pool[at] ?? 0;
        if ((entry & WEIGHT_MASK) < minWeight) continue;
        const weight = Math.max(1, (entry & WEIGHT_MASK) - penalty);
        if (weight > (weights[entry >> WEIGHT_BITS] ?? 0)) weights[entry >> WEIGHT_BITS] = weight;
      }
    }
  }
}
