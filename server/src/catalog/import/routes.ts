import * as calls from '@haat/shared-contracts/imports/calls';
import type { ImportOptions } from '@haat/shared-contracts/imports/import-job';
import { photoName } from '@haat/shared-contracts/imports/photo-names';
import { queueCopies } from '../../core/media/copies-ahead';
import { storeUpload } from '../../core/media/pictures';
import { LONGEST_SIDE, reEncode } from '../../core/media/re-encode';
import { withUploadedFile } from '../../core/media/receive-upload';
import { route } from '../../platform/routing/route';
import { asCsvDownload, writeCsv } from '../../platform/tabular/write-csv';
import { readPictureCopies, requestCopies } from '../linked-pictures/picture-copies';
import { beginRun, getJob, optionsOfJob, toImport } from './jobs';
import { placePhoto } from './photos';
import { sampleRows } from './sample-sheet';
import { startWorker } from './start-worker';
import { createImport, readUpload, tidyUploads } from './uploads';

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
    const job = await createImport(runtime, upload, caller._id, options);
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
  route(calls.uploadPhoto, async ({ runtime, caller, request, query }) => {
    const webp = await withUploadedFile(request, (file) => reEncode(file, LONGEST_SIDE.product, caller._id));
    const url = await storeUpload(runtime, webp, caller._id);
    await queueCopies(runtime.db, url);
    return {
      msg: 'The photo has been uploaded',
      data: await placePhoto(runtime, photoName(query.name), url, caller),
    };
  }),
  route(calls.getPictureCopies, async ({ runtime }) => ({
    msg: 'Linked pictures',
    data: await readPictureCopies(runtime.db),
  })),
  route(calls.copyPictures, async ({ runtime, caller }) => ({
    msg: 'The pictures are being copied',
    data: await requestCopies(runtime, caller),
  })),
];
