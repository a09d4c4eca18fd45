import type { ImportStatus } from '@haat/shared-contracts/imports/import-job';

interface Imports {
  id: string;
  file_name: string;
  /** Who started the latest run. */
  actor_id: string;
  /** JSON, as are `progress` and `report`. */
  options: string;
  status: ImportStatus;
  /** Counts the runs, so that one that was given up for dead can write nothing more. */
  run: number;
  progress: string | null;
  report: string | null;
  failure: string | null;
  created_at: number;
  /** When the run last gave a sign of life. */
  heard_at: number;
}

export interface ImportTables {
  imports: Imports;
}
