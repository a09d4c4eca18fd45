import type { Table } from '../../platform/database/schema';
import type { Db } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';

export interface Evidence {
  /** The snapshot that every rule reads. */
  db: Db;
  tables: Table[];
  /** The shop as it is now. Files have no snapshot, so one may have gone since, with good reason. */
  runtime: Runtime;
}

/** Answers one sentence for each fault. */
export type Rule = (evidence: Evidence) => Promise<string[]>;
