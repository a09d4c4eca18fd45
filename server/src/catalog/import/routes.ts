import * as calls from '@haat/shared-contracts/imports/calls';
import type { ImportOptions } from '@haat/shared-contracts/imports/import-job';
import { route } from '../../platform/routing/route';
import { asCsvDownload, writeCsv } from '../../platform/tabular/write-csv';
import { beginRun, getJob, optionsOfJob, toImport } from './jobs';
import { sampleRows } from './sample-sheet';
import { startWorker } from './start-worker';
import { readUpload, storeUpload, tidyUploads } from './uploads';

function withoutBlanks({ category, map = {}, ...others }: ImportOptions): ImportOptions {
  const chosen = Object.entries(map).filter(([, header]) => header);
  return { ...others, category: category || undefined, map: Object.fromEntries(chosen) };
}

export const importRoutes = [
  route(calls.downloadSampleSheet, async ({ reply }) => {
    asCsvDownload(reply, 'sample-products.csv');
    return writeCsv(sampleRows());
  }),
  route(calls.uploadSheet, async ({ runtime, caller, request, query: { optionsFrom } }) => {
    const upload = await readUpload(request);
    await tidyUploads(runtime);
    const options = optionsFrom ? await optionsOfJob(runtime.db, optionsFrom) : {};
    const job = await storeUpload(runtime, upload, caller._id, options);
    startWorker(runtime, job);
    return { msg: 'The file is being checked', data: toImport(job) };
  }),
  route(calls.getImport, async ({ runtime, params: { importId } }) => {
    return { msg: 'Import found', data: toImport(await getJob(runtime.db, importId)) };
  }),
  route(calls.checkImport, async ({ runtime, caller, params: { importId }, body, basedOn }) => {
    const options = withoutBlanks(body);
    const job = await beginRun(runtime, importId, {
      status: 'checking',
      actorId: caller._id,
      options,
      basedOn,
    });
    startWorker(runtime, job);
    return { msg: 'The file is being checked', data: toImport(job) };
  }),
  route(calls.applyImport, async ({ runtime, caller, params: { importId }, basedOn }) => {
    const job = await beginRun(runtime, importId, { status: 'importing', actorId: caller._id, basedOn });
    startWorker(runtime, job);
    return { msg: 'The file is being imported', data: toImport(job) };
  }),
];
