import type { ImportOptions, ImportProgress, ImportReport } from '@haat/shared-contracts/imports/import-job';
import { counted } from '@haat/shared-contracts/text/counted';
import { getUser } from '../../core/users/users';
import type { Db } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { importSheet, isImportable } from './import-sheet';
import { getJob, STOPPED, toImport, updateRun, type Run } from './jobs';
import { placeOf } from './sheets/find-header';
import { uploadKey } from './uploads';

function refusalOf({ problems }: ImportReport): string {
  return problems.count > 0
    ? `The shop has changed since the preview. The file now has ${counted(problems.count, 'problem')}, so nothing was imported`
    : 'The shop has changed since the preview, so nothing was imported. Check this new preview, and import again';
}

/** Drops the chosen headers that the file lacks. Undefined if there is nothing to drop. */
function withoutMissingHeaders(options: ImportOptions, { headers }: ImportReport): ImportOptions | undefined {
  const matches = Object.entries(options.map ?? {});
  const present = matches.filter(([, header]) => placeOf(header, headers) >= 0);
  // A file that cannot be read has no headers, and the next one may need the matches.
  if (present.length === matches.length || headers.length === 0) return undefined;
  return { ...options, map: Object.fromEntries(present) };
}

async function work(runtime: Runtime, run: Run): Promise<void> {
  const { db, files } = runtime;
  const job = await getJob(db, run.id);
  const { options, report: preview } = toImport(job);
  const dryRun = job.status !== 'importing';
  const approved = dryRun ? undefined : preview?.version;

  async function finish(within: Db, report: ImportReport): Promise<void> {
    const refused = !dryRun && !isImportable(report, approved);
    const stillOurs = await updateRun(within, run, {
      status: dryRun ? 'checked' : refused ? 'failed' : 'imported',
      report: JSON.stringify(report),
      failure: refused ? refusalOf(report) : null,
    });
    if (!stillOurs) throw new Refusal(409, STOPPED);
  }

  const report = await importSheet(runtime, {
    fileName: job.file_name,
    async readFile() {
      const content = await files.read(uploadKey(job.id));
      if (!content) throw new Refusal(404, 'The uploaded file is gone. Please upload it again');
      return content;
    },
    options,
    dryRun,
    approved,
    actor: await getUser(db, job.actor_id),
    // A failed progress update must not fail the import.
    onProgress: (progress: ImportProgress) =>
      updateRun(db, run, { progress: JSON.stringify(progress) }).catch(() => undefined),
    // In the import's own transaction, so a job says 'imported' exactly when the products are there.
    onSaved: finish,
  });
  // A first run has only the options of an earlier file, whose columns this one may lack.
  const fitted = dryRun && run.run === 1 ? withoutMissingHeaders(options, report) : undefined;
  if (fitted && (await updateRun(db, run, { options: JSON.stringify(fitted) }))) return work(runtime, run);
  if (dryRun || !isImportable(report, approved)) await finish(db, report);
  else await files.remove(uploadKey(job.id));
}

/** What a worker process does. An unexpected error ends it, and the server that started it records the failure. */
export async function runJob(runtime: Runtime, run: Run): Promise<void> {
  try {
    await work(runtime, run);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await updateRun(runtime.db, run, { status: 'failed', failure: error.message });
  }
}
