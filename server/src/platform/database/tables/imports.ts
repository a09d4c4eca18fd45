import type { ImportStatus } from '@haat/shared-contracts/imports/import-job';

interface Imports {
  id: string;
  file_name: string;
  /** Who started the latest run. */
  actor_id: string;
  /** JSON, as are `progress` and `report`. */
  options: string;
  status: ImportStatus;
  /** Counts the runs, so that a run that was presumed dead cannot write any more. */
  run: number;
  progress: string | null;
  report: string | null;
  failure: string | null;
  created_at: number;
  /** The time of the run's last heartbeat. */
  heard_at: number;
}

export interface ImportTables {
  imports: Imports;
}
