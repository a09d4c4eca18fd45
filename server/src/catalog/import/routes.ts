import type { ImportOptions } from '@haat/shared-contracts/imports/import-job';
import { id } from '@haat/shared-contracts/api/input-fields';
import { importOptionsSchema } from '@haat/shared-contracts/imports/inputs';
import { object } from 'yup';
import { route } from '../../platform/routing/route';
import { asCsvDownload, writeCsv } from '../../platform/tabular/write-csv';
import { beginRun, getJob, optionsOfJob, toImport } from './jobs';
import { importReply } from './replies';
import { sampleRows } from './sample-sheet';
import { startWorker } from './start-worker';
import { readUpload, storeUpload, tidyUploads } from './uploads';
import { idParam } from '@haat/shared-contracts/api/input-fields';

const params = idParam('importId');

function withoutBlanks({ category, map = {}, ...others }: ImportOptions): ImportOptions {
  const chosen = Object.entries(map).filter(([, header]) => header);
  return { ...others, category: category || undefined, map: Object.fromEntries(chosen) };
}

export const importRoutes = [
  route(
    {
      method: 'GET',
      path: '/api/imports/sample',
      access: 'super-admin',
      summary: "A small spreadsheet in Haat's own columns",
      sends: 'text/csv',
    },
    async ({ reply }) => {
      asCsvDownload(reply, 'sample-products.csv');
      return writeCsv(sampleRows());
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/imports',
      access: 'super-admin',
      summary:
        'Stores a spreadsheet of products, and starts on its preview. With optionsFrom, it takes the options of that import',
      query: object({ optionsFrom: id('optionsFrom') }),
      reply: importReply,
      multipart: true,
    },
    async ({ runtime, caller, request, query: { optionsFrom } }) => {
      const upload = await readUpload(request);
      await tidyUploads(runtime);
      const options = optionsFrom ? await optionsOfJob(runtime.db, optionsFrom) : {};
      const job = await storeUpload(runtime, upload, caller._id, options);
      startWorker(runtime, job);
      return { msg: 'The file is being checked', data: toImport(job) };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/imports/:importId',
      access: 'super-admin',
      summary: "An import's progress, preview or result",
      params,
      reply: importReply,
    },
    async ({ runtime, params: { importId } }) => {
      return { msg: 'Import found', data: toImport(await getJob(runtime.db, importId)) };
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/imports/:importId/check',
      access: 'super-admin',
      summary: 'Starts on a new preview, with these options',
      params,
      body: importOptionsSchema,
      reply: importReply,
    },
    async ({ runtime, caller, params: { importId }, body, basedOn }) => {
      const options = withoutBlanks(body);
      const job = await beginRun(runtime, importId, {
        status: 'checking',
        actorId: caller._id,
        options,
        basedOn,
      });
      startWorker(runtime, job);
      return { msg: 'The file is being checked', data: toImport(job) };
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/imports/:importId/apply',
      access: 'super-admin',
      summary: 'Starts the import, which does what the last preview shows or nothing',
      params,
      creates: true,
      reply: importReply,
    },
    async ({ runtime, caller, params: { importId }, basedOn }) => {
      const job = await beginRun(runtime, importId, { status: 'importing', actorId: caller._id, basedOn });
      startWorker(runtime, job);
      return { msg: 'The file is being imported', data: toImport(job) };
    },
  ),
];
