import { counted } from '@haat/shared-contracts/counted';
import type { ImportProgress, ImportReport } from '@haat/shared-contracts/imports';
import type { Db } from '../database/tables';
import { Refusal } from '../http/refusal';
import type { Shop } from '../shop/shop';
import { getUser } from '../users/users';
import { importSheet } from './import-sheet';
import { getJob, STOPPED, toImport, updateRun, type Run } from './jobs';
import { uploadKey } from './uploads';

async function work(shop: Shop, run: Run): Promise<void> {
  const { db, files } = shop;
  const job = await getJob(db, run.id);
  const dryRun = job.status !== 'importing';

  async function finish(within: Db, report: ImportReport): Promise<void> {
    const { count } = report.problems;
    const refused = !dryRun && count > 0;
    const stillOurs = await updateRun(within, run, {
      status: dryRun ? 'checked' : refused ? 'failed' : 'imported',
      report: JSON.stringify(report),
      failure: refused
        ? `The shop has changed since the preview. The file now has ${counted(count, 'problem')}, so nothing was imported`
        : null,
    });
    if (!stillOurs) throw new Refusal(409, STOPPED);
  }

  const report = await importSheet(shop, {
    fileName: job.file_name,
    async readFile() {
      const content = await files.read(uploadKey(job.id));
      if (!content) throw new Refusal(404, 'The uploaded file is gone. Please upload it again');
      return content;
    },
    options: toImport(job).options,
    dryRun,
    actor: await getUser(db, job.actor_id),
    // Progress is a courtesy, and is not worth failing for.
    onProgress: (progress: ImportProgress) =>
      updateRun(db, run, { progress: JSON.stringify(progress) }).catch(() => undefined),
    // In the import's own transaction, so a job says 'imported' exactly when the products are there.
    onSaved: finish,
  });
  if (dryRun || report.problems.count > 0) await finish(db, report);
  else await files.remove(uploadKey(job.id));
}

/** What a worker process does. An unexpected error ends it, and the server that started it records the failure. */
export async function runJob(shop: Shop, run: Run): Promise<void> {
  try {
    await work(shop, run);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await updateRun(shop.db, run, { status: 'failed', failure: error.message });
  }
}
