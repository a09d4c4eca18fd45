import { batchesOf } from '../database/rows';
import type { FileStore } from './file-store';

/** Enough to hide a remote store's delay, and few enough to hold in memory. */
export const FILES_AT_ONCE = 8;

/** Each key with its content, in order. */
export async function* readMany(files: FileStore, keys: string[]): AsyncIterable<[string, Buffer | null]> {
  for (const batch of batchesOf(keys, FILES_AT_ONCE)) {
    yield* await Promise.all(
      batch.map(async (key): Promise<[string, Buffer | null]> => [key, await files.read(key)]),
    );
  }
}
