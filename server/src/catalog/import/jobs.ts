/** An upload and the state of its latest run. All of it is stored, so any server process can answer for it. */

import type { BasedOn } from '@haat/shared-contracts/api/stale';
import {
  RUNNING_STATUSES,
  type Import,
  type ImportOptions,
  type ImportProgress,
  type ImportReport,
} from '@haat/shared-contracts/imports/import-job';
import type { Updateable } from 'kysely';
import { countOf } from '../../platform/database/count';
import type { Db, Row, Tables } from '../../platform/database/tables';
import { notFound, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';

export const HEARTBEAT_MS = 5_000;
/** A run with no heartbeat for this long is taken to have died with its server. */
export const SILENCE_MS = 45_000;
/** Each is a process, which may take some hundred megabytes. */
const MAX_AT_ONCE = 2;

export const STOPPED = 'The import stopped before it was done, and nothing was changed. Please try again';

export interface Run {
  id: string;
  run: number;
}

/** Fills in a report stored by an earlier release. The empty version matches no plan, which forces a new preview. */
const REPORT_DEFAULTS = {
  unreadColumns: [],
  candidates: {},
  priceBasis: null,
  changedFields: [],
  version: '',
};

export function toImport(row: Row<'imports'>): Import {
  const running = RUNNING_STATUSES.includes(row.status);
  return {
    _id: row.id,
    fileName: row.file_name,
    status: row.status,
    options: JSON.parse(row.options) as ImportOptions,
    progress: running && row.progress ? (JSON.parse(row.progress) as ImportProgress) : null,
    report: row.report ? { ...REPORT_DEFAULTS, ...(JSON.parse(row.report) as ImportReport) } : null,
    failure: row.failure,
  };
}

/** False if that run has ended or timed out. It must then change nothing in the shop. */
export async function updateRun(
  db: Db,
  { id, run }: Run,
  change: Updateable<Tables['imports']> = {},
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('imports')
    .set({ ...change, heard_at: Date.now() })
    .where('id', '=', id)
    .where('run', '=', run)
    .where('status', 'in', RUNNING_STATUSES)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function getJob(db: Db, id: string): Promise<Row<'imports'>> {
  const read = async (): Promise<Row<'imports'>> => {
    const row = await db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) throw notFound('import');
    return row;
  };
  const job = await read();
  if (!RUNNING_STATUSES.includes(job.status) || Date.now() - job.heard_at < SILENCE_MS) return job;
  await updateRun(db, job, { status: 'failed', failure: STOPPED });
  return read();
}

/** None if that import is no longer kept. */
export async function optionsOfJob(db: Db, id: string): Promise<ImportOptions> {
  const row = await db.selectFrom('imports').select('options').where('id', '=', id).executeTakeFirst();
  return JSON.parse(row?.options ?? '{}') as ImportOptions;
}

export async function requireRoomForRun(db: Db): Promise<void> {
  const running = db
    .selectFrom('imports')
    .where('status', 'in', RUNNING_STATUSES)
    .where('heard_at', '>', Date.now() - SILENCE_MS);
  if ((await countOf(running)) >= MAX_AT_ONCE) {
    throw new Refusal(409, 'Other imports are running. Please try again when they are done');
  }
}

/** A failed run changed nothing, so it can be retried. */
function requireReady({ status, report }: Import, next: 'checking' | 'importing'): void {
  if (status === 'imported') throw new Refusal(409, 'This file has been imported already');
  if (RUNNING_STATUSES.includes(status)) throw new Refusal(409, 'This file is still being worked on');
  if (next === 'importing' && report?.problems.count !== 0) {
    throw new Refusal(409, 'A file can be imported only once its preview shows no problems');
  }
}

/** Without options, the run keeps those of the last. */
export async function beginRun(
  { db, dialect }: Runtime,
  id: string,
  {
    status,
    actorId,
    options,
    basedOn,
  }: { status: 'checking' | 'importing'; actorId: string; options?: ImportOptions; basedOn?: BasedOn },
): Promise<Row<'imports'>> {
  await getJob(db, id);
  return db.transaction().execute(async (trx) => {
    await dialect.lock(trx, 'import-runs');
    const job = await getJob(trx, id);
    requireUnchanged(basedOn, toImport(job), 'preview');
    requireReady(toImport(job), status);
    await requireRoomForRun(trx);
    return trx
      .updateTable('imports')
      .set({
        status,
        run: job.run + 1,
        actor_id: actorId,
        options: options ? JSON.stringify(options) : job.options,
        progress: null,
        failure: null,
        heard_at: Date.now(),
      })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}
