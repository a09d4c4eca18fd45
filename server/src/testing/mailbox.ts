import { readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { simpleParser, type ParsedMail } from 'mailparser';
import { claimMail } from '../core/mail/outbox';
import { sendClaimed } from '../core/mail/send-claimed';
import type { TestShop } from './test-shop';

export const PUBLIC_URL = 'https://shop.example.in';

export async function sendDueMail({ runtime }: TestShop): Promise<void> {
  const round = {
    runtime,
    publicUrl: PUBLIC_URL,
    warn: () => undefined,
    stopping: new AbortController().signal,
  };
  for (let mail; (mail = await claimMail(runtime.db));) await sendClaimed(round, mail);
}

/** Sends what is due, and takes it out of the mail folder, oldest first. */
export async function collectMail(t: TestShop): Promise<ParsedMail[]> {
  await sendDueMail(t);
  const folder = path.join(t.runtime.settings.dataDir, 'mail');
  const names = (await readdir(folder).catch(() => [])).sort();
  const mails = await Promise.all(
    names.map(async (name) => simpleParser(await readFile(path.join(folder, name)))),
  );
  await rm(folder, { recursive: true, force: true });
  return mails;
}
