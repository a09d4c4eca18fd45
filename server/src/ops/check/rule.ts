import type { Table } from '../../platform/database/schema';
import type { Db } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';

export interface CheckContext {
  /** The snapshot that every rule reads. */
  db: Db;
  tables: Table[];
  /** The live shop, to check whether a missing file was rightly removed after the snapshot. */
  runtime: Runtime;
}

/** Returns one sentence for each fault. */
export type Rule = (context: CheckContext) => Promise<string[]>;
