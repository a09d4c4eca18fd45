import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { DAY_MS } from '../../../platform/database/india-time';
import { readJob, updateJob } from '../../../platform/monitoring/background-jobs';
import { runHaat } from '../../../testing/run-haat';
import { openTradingShop, type TradingShop } from '../../../testing/trading-shop';
import { readArchive } from '../archive';
import { backupName } from './backup-names';
import { backUpInChild } from './backup-process';
import { backUpIfDue } from './backup-scheduler';
import { makeBackup, type BackupResult } from './make-backup';

const DONE = { stored: true, failure: '' };
const NEVER = new AbortController().signal;
const inIndia = (time: string) => Date.parse(`2026-03-${time}+05:30`);

let t: TradingShop;
let folder: string;

beforeEach(async () => {
  t = await openTradingShop();
  folder = path.join(t.runtime.settings.dataDir, 'backups');
  await t.db
    .updateTable('migrations')
    .set({ applied_at: inIndia('01T02:30') })
    .execute();
});
afterEach(async () => {
  jest.restoreAllMocks();
  await t.close();
});

const health = async () => (await t.call(t.owner, 'GET', '/api/dashboard/health')).data.backup;

/** Whether a backup is started at that time. */
async function startsAt(time: string, result: BackupResult = DONE) {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(inIndia(time));
  const outcome = await backUpIfDue(t.db, () => Promise.resolve(result), NEVER);
  clock.mockRestore();
  return outcome !== undefined;
}

describe('the schedule', () => {
  test("is once a day from 3 am in India, not in a shop's first hour, and makes up a missed day", async () => {
    const times = [
      '01T03:00',
      '02T02:59',
      '02T03:00',
      '02T23:00',
      '03T02:59',
      '05T14:00',
      '05T15:30',
      '06T03:00',
    ];
    const started = [];
    for (const time of times) if (await startsAt(time)) started.push(time);
    expect(started).toEqual(['02T03:00', '05T14:00', '06T03:00']);
    expect(await health()).toEqual({
      automatic: true,
      place: 'data-folder',
      lastAt: '2026-03-05T21:30:00.000Z',
      dueAt: '2026-03-06T21:30:00.000Z',
      failure: null,
    });
  });

  test('shows a failure, and tries again an hour later', async () => {
    await startsAt('02T03:00', { stored: false, failure: 'No room.' });
    expect(await health()).toMatchObject({ lastAt: null, failure: { cause: 'No room.' } });
    expect([await startsAt('02T03:59'), await startsAt('02T04:00')]).toEqual([false, true]);
    expect((await health()).failure).toBeNull();
  });

  test('lets one of several processes make the backup', async () => {
    const backUp = jest.fn(() => Promise.resolve(DONE));
    await Promise.all([1, 2, 3, 4, 5].map(() => backUpIfDue(t.db, backUp, NEVER)));
    expect(backUp).toHaveBeenCalledTimes(1);
  });

  test('takes over from a process that died', async () => {
    await updateJob(t.db, 'backup', { claimed_until: inIndia('02T03:10') });
    expect([await startsAt('02T03:09'), await startsAt('02T03:10')]).toEqual([false, true]);
  });

  test('leaves the backup to the next server when this one stops, and calls that no failure', async () => {
    const stop = new AbortController();
    async function backUp(signal: AbortSignal) {
      setImmediate(() => stop.abort());
      await once(signal, 'abort');
      return { stored: false, failure: 'Ended early.' };
    }
    await backUpIfDue(t.db, backUp, stop.signal);
    expect(await readJob(t.db, 'backup')).toMatchObject({ claimed_until: 0, failure: '', succeeded_at: 0 });
  });
});

describe('a daily backup', () => {
  test('is made by a child process, is listed, and restores by its name', async () => {
    expect(await backUpInChild(t.runtime.settings, NEVER)).toEqual(DONE);
    const [name = ''] = fs.readdirSync(folder);
    expect((await runHaat(t.env, 'backups')).out).toMatch(new RegExp(`^${name}  0.0 MB$`));
    await t.buy(1);
    expect(await runHaat(t.env, 'restore', name, '--replace')).toMatchObject({ code: 0 });
    expect(await t.db.selectFrom('orders').select('id').execute()).toHaveLength(2);
    expect(fs.readdirSync(folder)).toEqual([name]);
    expect(await runHaat(t.env, 'restore', backupName(0))).toMatchObject({
      code: 1,
      err: expect.stringContaining('There is no backup named'),
    });
  }, 120_000);

  test('holds no earlier backup, and no route serves one', async () => {
    const [first, second] = [inIndia('02T03:00'), inIndia('03T03:00')];
    for (const at of [first, second]) await makeBackup(t.runtime, at);
    const entries = async (at: number) => {
      const names = [];
      for await (const { name } of readArchive(path.join(folder, backupName(at)))) names.push(name);
      return names;
    };
    expect(await entries(second)).toEqual(await entries(first));
    for (const start of ['', '/media/..', '/media/%2e%2e', '/bundles/shell/..%2f..', '/bundles/%2e%2e']) {
      const reply = await t.app.inject(`${start}/backups/${backupName(first)}`);
      expect(reply.statusCode).toBeGreaterThanOrEqual(400);
    }
  });

  function fillFolder() {
    fs.mkdirSync(path.join(folder, '.draft'), { recursive: true });
    const names = [9, 8, 7, 6, 5, 4, 3].map((day) => backupName(inIndia('09T03:00') + (day - 3) * DAY_MS));
    for (const name of [...names, 'mine.tgz', '.draft/left.partial'])
      fs.writeFileSync(path.join(folder, name), '');
    return [...names, 'mine.tgz'].sort();
  }

  test('thins the older ones, and clears a draft that was left', async () => {
    const before = fillFolder();
    expect(await makeBackup(t.runtime, inIndia('16T03:00'))).toEqual(DONE);
    expect(fs.readdirSync(folder).sort()).toEqual([...before.slice(1), 'haat-2026-03-16-030000.tgz'].sort());
  });

  test('that does not verify is not kept, and removes no other', async () => {
    const before = fillFolder();
    const { rename, truncate } = fs.promises;
    jest.spyOn(fs.promises, 'rename').mockImplementationOnce(async (from, to) => {
      await truncate(from, 500);
      await rename(from, to);
    });
    expect(await makeBackup(t.runtime)).toEqual({
      stored: false,
      failure: expect.stringContaining('is damaged'),
    });
    expect(fs.readdirSync(folder).sort()).toEqual(before);
  });

  test('gives up before it fills the disk', async () => {
    jest.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 499, bsize: 1e6 } as fs.StatsFs);
    expect(await makeBackup(t.runtime)).toEqual({
      stored: false,
      failure: expect.stringContaining('make room'),
    });
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test('that lacks a lost picture is kept, and says so', async () => {
    await t.runtime.files.remove(t.pictureKey);
    expect(await makeBackup(t.runtime, inIndia('02T03:00'))).toEqual({
      stored: true,
      failure: expect.stringContaining('lacks 1 file'),
    });
    expect(fs.readdirSync(folder)).toEqual(['haat-2026-03-02-030000-incomplete.tgz']);
  });
});
