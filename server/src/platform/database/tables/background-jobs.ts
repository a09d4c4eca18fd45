import type { Generated } from 'kysely';

/** How each kind of background work last went. A time of 0 means never. */
interface BackgroundJobs {
  name: 'backup' | 'mail';
  /** Until then, one process is doing the work and no other may. */
  claimed_until: Generated<number>;
  succeeded_at: Generated<number>;
  failed_at: Generated<number>;
  /** Empty unless the last attempt went wrong. */
  failure: Generated<string>;
}

export interface BackgroundJobTables {
  background_jobs: BackgroundJobs;
}
