/** What background work reports is kept in the database, so that the dashboard of any process can show it. */

import type { Db, Row } from '../database/tables';

export type JobState = Row<'background_jobs'>;
type JobName = JobState['name'];

const MAX_FAILURE_LENGTH = 500;

export async function readJob(db: Db, name: JobName): Promise<JobState> {
  const row = await db.selectFrom('background_jobs').selectAll().where('name', '=', name).executeTakeFirst();
  return row ?? { name, claimed_until: 0, succeeded_at: 0, failed_at: 0, failure: '' };
}

export async function updateJob(db: Db, name: JobName, columns: Partial<JobState>): Promise<void> {
  await db
    .insertInto('background_jobs')
    .values({ name, ...columns })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(columns))
    .execute();
}

export function failureColumns(failure: string): Pick<JobState, 'failed_at' | 'failure'> {
  // The text may quote another server, and PostgreSQL cannot store a NUL.
  return { failed_at: Date.now(), failure: failure.replace(/\p{Cc}/gu, ' ').slice(0, MAX_FAILURE_LENGTH) };
}

/** Moves the claim to `until`. False if another process has claimed or finished the job since `seen` was read. */
export async function claimJob(db: Db, seen: JobState, until: number): Promise<boolean> {
  const claimed = await db
    .insertInto('background_jobs')
    .values({ name: seen.name, claimed_until: until })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet({ claimed_until: until })
        .where('background_jobs.claimed_until', '=', seen.claimed_until)
        .where('background_jobs.succeeded_at', '=', seen.succeeded_at)
        .where('background_jobs.failed_at', '=', seen.failed_at),
    )
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}
