import { mkdir, readdir, rm, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { PUBLIC_URL, sendDueMail } from '../../testing/mailbox';
import { PASSWORD, testShop } from '../../testing/test-shop';
import { requestReset } from '../users/password-reset';
import { sweepMailFiles } from './mail-files';
import { startOutboxWorker } from './outbox-worker';

const t = testShop();
const HOUR = 3_600_000;
const folder = () => path.join(t.runtime.settings.dataDir, 'mail');
const files = async () => (await readdir(folder())).sort();

async function leaveFile(kind: string, to: string, ageMs = 0) {
  const name = `20261001T101500000Z-${kind}-${String(ageMs).padStart(24, '0')}.eml`;
  const time = new Date(Date.now() - ageMs);
  const from = `From: Haat <no-reply@haat.invalid>\r\nReply-To: Haat <${t.owner.email}>`;
  await writeFile(path.join(folder(), name), `${from}\r\nTo: =?UTF-8?B?4KSG?=\r\n <${to}>\r\n\r\nHello`);
  await utimes(path.join(folder(), name), time, time);
  return name;
}

beforeEach(async () => {
  await rm(folder(), { recursive: true, force: true });
  await mkdir(folder());
});

test('a serving shop removes reset mail after an hour, and other mail after a week', async () => {
  const { _id, email } = await t.makePerson();
  await t.db.updateTable('users').set({ created_at: 0 }).where('id', '=', _id).execute();
  const kept = [
    await leaveFile('password-reset', email, HOUR / 2),
    await leaveFile('placed', email, 160 * HOUR),
  ];
  await leaveFile('password-reset', email, HOUR + 1);
  await leaveFile('placed', email, 169 * HOUR);
  const stop = startOutboxWorker(t.runtime, PUBLIC_URL, () => undefined);
  while ((await files()).length > 2) await pause(20);
  await stop();
  expect(await files()).toEqual(kept);
});

test.each(['Asha@Example.in', 'one,two@example.in', 'asha@भारत.in', 'आशा@example.in'])(
  'mail to %s stays until that user is deleted',
  async (email) => {
    const person = { username: 'आशा राव <कुमारी>', email, password: PASSWORD };
    const { data } = await t.call(null, 'POST', '/api/users/register', person);
    const others = await leaveFile('placed', t.owner.email);
    await requestReset(t.runtime, email);
    await sendDueMail(t);
    await sweepMailFiles(t.runtime);
    expect(await files()).toHaveLength(2);
    await t.call(t.owner, 'DELETE', `/api/users/${data._id}`);
    expect(await files()).toEqual([others]);
  },
);

test('mail of a user who was deleted earlier goes, even if the address has a new account', async () => {
  await leaveFile('placed', 'gone@example.in');
  await leaveFile('delivered', (await t.makePerson()).email, HOUR);
  await sweepMailFiles(t.runtime);
  expect(await files()).toEqual([]);
});
