import { existsSync } from 'node:fs';
import { plural } from '@haat/shared-contracts/text/counted';
import { parseBackupName } from '../../ops/backup/automatic/backup-names';
import { openBackupStore } from '../../ops/backup/automatic/open-backup-store';
import { describeTotals } from '../../ops/backup/progress';
import { verifyBackup } from '../../ops/backup/read-backup';
import { restoreBackup } from '../../ops/backup/restore-backup';
import { OperatorError } from '../../platform/errors/operator-error';
import { openRuntimeToRestore } from '../../platform/runtime/runtime';
import { readSettings, type Settings } from '../../platform/runtime/settings';
import type { Terminal } from './terminal';

async function restoreFile(
  terminal: Terminal,
  settings: Settings,
  file: string,
  replace: boolean,
): Promise<void> {
  await verifyBackup(file, terminal.warn);
  const runtime = await openRuntimeToRestore(settings);
  const outcome = await restoreBackup(runtime, file, replace, terminal.warn).finally(() =>
    runtime.db.destroy(),
  );
  terminal.print(`Restored ${describeTotals(outcome)}. Everyone must log in again.`);
  const { droppedMails, unconfirmed } = outcome;
  if (droppedMails > 0) {
    terminal.print(
      `Dropped ${droppedMails} queued ${plural(droppedMails, 'mail')}, which may have been sent already.`,
    );
  }
  terminal.print(
    unconfirmed.length === 0
      ? 'Invoice numbers continue from where the replaced shop had reached.'
      : 'Invoices, receipts and credit notes wait until a super admin confirms their next numbers on the Invoices page, because more may have been issued since the backup.',
  );
}

/** `source` is a file, or else the name of a daily backup. */
export async function restore(
  terminal: Terminal,
  source: string,
  { replace = false }: { replace?: boolean },
): Promise<void> {
  const settings = readSettings(terminal.env);
  const from = (file: string): Promise<void> => restoreFile(terminal, settings, file, replace);
  if (!parseBackupName(source) || existsSync(source)) return from(source);
  const store = openBackupStore(settings);
  if (!(await store.list()).some(({ name }) => name === source)) {
    throw new OperatorError(`There is no backup named ${source}, so choose one that \`haat backups\` lists.`);
  }
  return store.withFile(source, from);
}
