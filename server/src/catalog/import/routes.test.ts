import { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { SHEET_LIMITS } from '@haat/shared-contracts/imports/columns';
import { RUNNING_STATUSES, type Import } from '@haat/shared-contracts/imports/import-job';
import { allProducts, importingShop } from '../../testing/importing';
import { editProduct, line, multipart, placeOrder } from '../../testing/shopping';
import { beginRun, getJob, SILENCE_MS, STOPPED } from './jobs';
import { runJob } from './run-job';
import { startWorker } from './start-worker';
import { removeOldUploads, createImport, UPLOAD_KEPT_MS, uploadKey } from './uploads';

const t = importingShop();
const BAG = Buffer.from('Title,Price,Category\nBag,10,Fashion');

const read = (id: string) => t.call(t.owner, 'GET', `/api/imports/${id}`);
const post = (id: string, step: string, body?: object) =>
  t.call(t.owner, 'POST', `/api/imports/${id}/${step}`, body);
const stored = () => createImport(t.runtime, { name: 'bag.csv', content: BAG }, t.owner._id);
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
  const job = await createImport(
    t.runtime,
    { name: 'bag.csv', content: Buffer.from('Title,Price\nBag,10') },
    t.owner._id,
  );
  await runJob(t.runtime, job);
  expect((await read(job.id)).data).toMatchObject({ status: 'checked', report: { problems: { count: 1 } } });
  expect((await post(job.id, 'apply')).status).toBe(409);
});

it('refuses an upload that is cut exactly at the limit', async () => {
  const { type, payload } = multipart(Buffer.from('~'));
  const [head = '', tail = ''] = payload.toString().split('~');
  async function* body() {
    yield Buffer.from(head);
    yield Buffer.alloc(SHEET_LIMITS.bytes, 'a');
    // The rest comes once all before it has been read, as on a slow line.
    await pause(200);
    yield Buffer.from(`999${tail}`);
  }
  const headers = { 'x-auth-token': t.owner.token, 'content-type': type };
  const reply = await t.app.inject({
    method: 'POST',
    url: '/api/imports',
    headers,
    payload: Readable.from(body()),
  });
  expect(reply.statusCode).toBe(413);
});

describe('applying a preview', () => {
  async function previewed(content: string, options = {}) {
    const job = await createImport(
      t.runtime,
      { name: 'a.csv', content: Buffer.from(content) },
      t.owner._id,
      options,
    );
    await runJob(t.runtime, job);
    return (await read(job.id)).data as Import;
  }
  async function applied({ _id }: Import) {
    await runJob(t.runtime, await beginRun(t.runtime, _id, { status: 'importing', actorId: t.owner._id }));
    return (await read(_id)).data as Import;
  }

  it('writes nothing over an edit made since, and shows the new preview', async () => {
    const kettle = await t.makeProduct({ price: 100 });
    const job = await previewed('Title,Price\nKettle,120');
    await editProduct(t, kettle, { price: 150 });

    const refused = await applied(job);
    expect(refused).toMatchObject({ status: 'failed', failure: expect.stringContaining('new preview') });
    expect(refused.report?.changed.first[0]?.detail).toContain('₹150.00 → ₹120.00');
    expect(await allProducts(t)).toMatchObject([{ price: 150 }]);

    expect(await applied(job)).toMatchObject({ status: 'imported' });
    expect(await allProducts(t)).toMatchObject([{ price: 120 }]);
  });

  it('goes ahead after a sale, and after an edit of another product', async () => {
    const [kettle, jug] = [await t.makeProduct({ quantity: 10 }), await t.makeProduct({ title: 'Jug' })];
    const job = await previewed('Title,Stock\nKettle,20', { overwriteStock: true });
    await placeOrder(t, await t.makePerson(), [line(kettle, 3)]);
    await editProduct(t, jug, { price: 5 });
    expect(await applied(job)).toMatchObject({ status: 'imported' });
  });

  it('is refused when someone else has previewed with other options, and can be sent twice', async () => {
    const job = await previewed(BAG.toString());
    const options = { stock: 9 };
    await runJob(
      t.runtime,
      await beginRun(t.runtime, job._id, { status: 'checking', actorId: t.owner._id, options }),
    );
    expect(
      await post(job._id, 'apply', { basedOn: { report: { version: job.report?.version } } }),
    ).toMatchObject({
      status: 409,
      data: { reason: 'stale' },
    });

    const headers = { 'x-auth-token': t.owner.token, 'idempotency-key': 'a'.repeat(32) };
    const apply = () => t.app.inject({ method: 'POST', url: `/api/imports/${job._id}/apply`, headers });
    expect([(await apply()).statusCode, (await apply()).statusCode]).toEqual([200, 200]);
    await settled(job._id);
    expect(await allProducts(t)).toMatchObject([{ quantity: 9 }]);
  });

  it('shows anew a preview that an earlier release made', async () => {
    const job = await previewed(BAG.toString());
    await amend(job._id, {
      report: JSON.stringify({ ...job.report, version: undefined, unreadColumns: undefined }),
    });
    expect((await read(job._id)).data.report.unreadColumns).toEqual([]);
    expect(await applied(job)).toMatchObject({ status: 'failed', report: { added: { count: 1 } } });
  });
});

it("starts a mended file with the earlier one's options, less the matches that it has no column for", async () => {
  const options = { category: 'Fashion', map: { title: 'Maal', price: 'Daam', brand: 'Chhaap' } };
  const earlier = await createImport(t.runtime, { name: 'a.csv', content: BAG }, t.owner._id, options);
  const { type, payload } = multipart(Buffer.from('Maal,Daam\nBag,10'));
  const headers = { 'x-auth-token': t.owner.token, 'content-type': type };
  const reply = await t.app.inject({
    method: 'POST',
    url: `/api/imports?optionsFrom=${earlier.id}`,
    headers,
    payload,
  });

  const job = await settled(reply.json().data._id);
  expect(job.options).toEqual({ category: 'Fashion', map: { title: 'Maal', price: 'Daam' } });
  expect(job.report).toMatchObject({ added: { count: 1 }, problems: { count: 0 } });
});

it('reports a worker that dies', async () => {
  const job = await stored();
  await amend(job.id, { status: 'importing' });
  startWorker(
    {
      ...t.runtime,
      settings: { ...t.runtime.settings, dataDir: `${t.env.HAAT_DATA_DIR}/none`, databaseUrl: undefined },
    },
    job,
  );
  expect(await settled(job.id)).toMatchObject({ status: 'failed', failure: STOPPED });
});

it('gives up on a silent run, which can then save nothing', async () => {
  const job = await stored();
  await amend(job.id, { status: 'importing' });
  const files = {
    ...t.runtime.files,
    async read(key: string) {
      await amend(job.id, { heard_at: Date.now() - 2 * SILENCE_MS });
      expect(await getJob(t.db, job.id)).toMatchObject({ status: 'failed' });
      return t.runtime.files.read(key);
    },
  };
  await runJob({ ...t.runtime, files }, job);
  expect((await read(job.id)).data).toMatchObject({ status: 'failed', failure: STOPPED });
  expect(await allProducts(t)).toEqual([]);
});

it('runs two at a time, and forgets an upload after a day', async () => {
  const [old, recent] = [await stored(), await stored()];
  expect(await upload(BAG)).toMatchObject({ status: 409, msg: expect.stringContaining('Other imports') });

  await amend(old.id, { heard_at: Date.now() - 2 * UPLOAD_KEPT_MS });
  await removeOldUploads(t.runtime);
  expect([(await read(old.id)).status, (await read(recent.id)).status]).toEqual([404, 200]);
  expect(await t.runtime.files.read(uploadKey(old.id))).toBeNull();
  expect(await t.runtime.files.read(uploadKey(recent.id))).toEqual(BAG);
});
