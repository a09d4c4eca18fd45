import type { BulkRow, BulkRows, BulkWriting, StagedRows } from './dialect';
import { batchesOf } from './rows';
import type { Trx } from './tables';

/** The shared columns are added to this many rows at a time, which keeps the copies few. */
const ROWS_AT_A_TIME = 2_000;

/** Keeps the rows in memory until they are written. */
export function stageInMemory(bulk: BulkWriting, table: string, rows: BulkRows): StagedRows {
  async function write(how: 'insertBulk' | 'updateBulk', trx: Trx, shared?: BulkRow): Promise<void> {
    for (const batch of batchesOf(rows, ROWS_AT_A_TIME)) {
      await bulk[how](trx, table, shared ? batch.map((row) => ({ ...row, ...shared })) : batch);
    }
  }
  return {
    insert: (trx, shared) => write('insertBulk', trx, shared),
    update: (trx, shared) => write('updateBulk', trx, shared),
    discard: () => Promise.resolve(),
  };
}
