import type { ReadOptions, Sheet } from './sheet-products';

/** Never rejects for what the file holds: that comes back as problems. */
export async function readSheet(file: Buffer, options: ReadOptions = {}): Promise<Sheet> {
  throw new Error('not written yet');
}
