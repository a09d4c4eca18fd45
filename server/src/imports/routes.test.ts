import { setTimeout as pause } from 'node:timers/promises';
import { RUNNING_STATUSES, type Import } from '@haat/shared-contracts/imports';
import { SHEET_LIMITS } from '@haat/shared-contracts/sheets';
import { allProducts, importingShop } from '../testing/importing';
import { multipart } from '../testing/shopping';
import { getJob, SILENCE_MS, STOPPED } from './jobs';
import { runJob } from './run-job';
import { startWorker } from './start-worker';
import { removeOldUploads, storeUpload, UPLOAD_KEPT_MS, uploadKey } from './uploads';

const t = importingShop();
const BAG = Buffer.from('Title,Price,Category\nBag,10,Fashion');

const read = (id: string) => t.call(t.owner, 'GET', `/api/imports/${id}`);
const post = (id: string, step: string, body?: object) =>
  t.call(t.owner, 'POST', `/api/imports/${id}/${step}`, body);
const stored = () => storeUpload(t.shop, { name: 'bag.csv', content: BAG }, t.owner._id);
const amend = (id: string, change: object) =>
  t.db.updateTable('imports').set(change).where('id', '=', id).execute();

async function upload(content: Buffer, field?: string, extraHeaders = {}) {
  const { type, payload } = multipart(content, field);
  const headers = { 'x-auth-token': t.owner.token, 'content-type': type, ...extraHeaders };
  const reply = await t.app.inject({ method: 'POST', url: '/api/imports', headers, payload });
  return { status: reply.statusCode, ...reply.json() };
}

async function settled(id: string): Promise<Import> {
  for (; ; await pause(50)) {
    const { data } = await read(id);
    if (!RUNNING_STATUSES.includes(data.status)) return data;
  }
}

it('previews the sample file in a worker, and then imports it once', async () => {
  const sample = await t.app.inject({
    url: '/api/imports/sample',
    headers: { 'x-auth-token': t.owner.token },
  });
  const { _id } = (await upload(sample.rawPayload)).data;
  expect((await post(_id, 'apply')).status).toBe(409);
  expect(await settled(_id)).toMatchObject({
    status: 'checked',
    report: { added: { count: 2 }, addedVariants: 3 },
  });
  expect(await allProducts(t)).toEqual([]);

  const presses = await Promise.all([post(_id, 'apply'), post(_id, 'apply')]);
  expect(presses.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await settled(_id)).toMatchObject({ status: 'imported', failure: null });
  expect(await allProducts(t)).toMatchObject([
    { quantity: 40, userObj: { _id: t.owner._id } },
    { quantity: 20 },
  ]);
  expect((await post(_id, 'check', {})).msg).toBe('This file has been imported already');
});

it('refuses an upload that is too large or has no file, and options that are wrong', async () => {
  const declared = { 'content-length': String(2 * SHEET_LIMITS.bytes) };
  expect(await upload(BAG, 'file', declared)).toMatchObject({
    status: 413,
    msg: expect.stringContaining('100 MB'),
  });
  expect(await upload(BAG, 'other')).toMatchObject({ status: 400, data: { field: 'file' } });
  expect(await post((await stored()).id, 'check', { stock: -1 })).toMatchObject({
    status: 400,
    data: { field: 'stock' },
  });
});

it('does not import a file whose preview has problems', async () => {
  const job = await storeUpload(
    t.shop,
    { name: 'bag.csv', content: Buffer.from('Title,Price\nBag,10') },
    t.owner._id,
  );
  await runJob(t.shop, job);
  expect((await read(job.id)).data).toMatchObject({ status: 'checked', report: { problems: { count: 1 } } });
  expect((await post(job.id, 'apply')).status).toBe(409);
});

it('reports a worker that dies', async () => {
  const job = await stored();
  await amend(job.id, { status: 'importing' });
  startWorker(
    {
      ...t.shop,
      settings: { ...t.shop.settings, dataDir: `${t.env.HAAT_DATA_DIR}/none`, databaseUrl: undefined },
    },
    job,
  );
  expect(await settled(job.id)).toMatchObject({ status: 'failed', failure: STOPPED });
});

it('gives up on a silent run, which can then save nothing', async () => {
  const job = await stored();
  await amend(job.id, { status: 'importing' });
  const files = {
    ...t.shop.files,
    async read(key: string) {
      await amend(job.id, { heard_at: Date.now() - 2 * SILENCE_MS });
      expect(await getJob(t.db, job.id)).toMatchObject({ status: 'failed' });
      return t.shop.files.read(key);
    },
  };
  await runJob({ ...t.shop, files }, job);
  expect((await read(job.id)).data).toMatchObject({ status: 'failed', failure: STOPPED });
  expect(await allProducts(t)).toEqual([]);
});

it('runs two at a time, and forgets an upload after a day', async () => {
  const [old, recent] = [await stored(), await stored()];
  expect(await upload(BAG)).toMatchObject({ status: 409, msg: expect.stringContaining('Other imports') });

  await amend(old.id, { heard_at: Date.now() - 2 * UPLOAD_KEPT_MS });
  await removeOldUploads(t.shop);
  expect([(await read(old.id)).status, (await read(recent.id)).status]).toEqual([404, 200]);
  expect(await t.shop.files.read(uploadKey(old.id))).toBeNull();
  expect(await t.shop.files.read(uploadKey(recent.id))).toEqual(BAG);
});
