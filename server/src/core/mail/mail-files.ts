/** The `.eml` files of a shop with no mail server. They hold addresses and reset links, so none is kept for long. */

import { emailKey } from '@haat/shared-contracts/text/email';
import { RESET_LINK_MINUTES } from '@haat/shared-contracts/users/reset-link-minutes';
import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { domainToUnicode } from 'node:url';
import addressparser from 'nodemailer/lib/addressparser';
import type { Db } from '../../platform/database/tables';
import { readIfThere } from '../../platform/files/folder-store';
import { ignoreMissing } from '../../platform/files/ignore-missing';
import type { Runtime } from '../../platform/runtime/runtime';
import type { Settings } from '../../platform/runtime/settings';
import type { QueuedMail } from './outbox';

const KEEP_MS = 7 * 24 * 60 * 60_000;
/** Some file systems round a file's time down. */
const FILE_TIME_ERROR_MS = 2_000;

function mailFolder({ dataDir }: Settings): string {
  return path.join(dataDir, 'mail');
}

/** Names sort by time, and a repeat replaces its own file. */
export function mailFile(settings: Settings, { created_at, kind, id }: QueuedMail): string {
  const time = new Date(created_at).toISOString().replace(/[-:.]/g, '');
  return path.join(mailFolder(settings), `${time}-${kind}-${id}.eml`);
}

/** The time of the oldest account or guest order with this address. */
async function knownSince(db: Db, email: string): Promise<number | undefined> {
  const key = emailKey(email);
  const accounts = db.selectFrom('users').select('created_at').where('email_key', '=', key);
  const orders = db
    .selectFrom('guest_orders')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select('created_at')
    .where('email_key', '=', key);
  return (await accounts.unionAll(orders).orderBy('created_at').limit(1).executeTakeFirst())?.created_at;
}

/** When the mail's address became known. A header may quote the name, and spells the domain in ASCII. */
async function recipientKnownSince(db: Db, mail: string): Promise<number | undefined> {
  const [, to = ''] = /^To:(.*(?:\r\n[ \t].*)*)/m.exec(mail) ?? [];
  const address = addressparser(to, { flatten: true })[0]?.address ?? '';
  const unquoted = address.replace(/^"(.*)"@/, '$1@');
  const inUnicode = unquoted.replace(/[^@]+$/, (domain) => domainToUnicode(domain));
  return (await knownSince(db, unquoted)) ?? knownSince(db, inUnicode);
}

async function shouldKeep(db: Db, file: string): Promise<boolean> {
  const { mtimeMs: writtenAt } = await stat(file);
  const keepMs = path.basename(file).includes('-password-reset-') ? RESET_LINK_MINUTES * 60_000 : KEEP_MS;
  if (writtenAt + keepMs <= Date.now()) return false;
  const since = await recipientKnownSince(db, String((await readIfThere(file)) ?? ''));
  // An account newer than the file has reused a deleted user's address.
  return since !== undefined && since <= writtenAt + FILE_TIME_ERROR_MS;
}

/** Removes the files that have expired, and those whose recipient has been deleted. */
export async function sweepMailFiles({ db, settings }: Runtime, stopping?: AbortSignal): Promise<void> {
  const folder = mailFolder(settings);
  if (!existsSync(folder)) return;
  for (const name of await readdir(folder)) {
    if (stopping?.aborted) return;
    if (!name.endsWith('.eml')) continue;
    const file = path.join(folder, name);
    try {
      if (!(await shouldKeep(db, file))) await rm(file);
    } catch (error) {
      // Another sweep may have removed it first.
      ignoreMissing(error);
    }
  }
}
