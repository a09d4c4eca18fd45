import { backupFolder, openBackupStore } from '../../ops/backup/automatic/open-backup-store';
import { readSettings } from '../../platform/runtime/settings';
import type { Terminal } from './terminal';

export async function listBackups(terminal: Terminal): Promise<void> {
  const settings = readSettings(terminal.env);
  const backups = await openBackupStore(settings).list();
  const place = settings.s3 ? 'the S3 store' : backupFolder(settings);
  if (backups.length === 0) return terminal.warn(`There is no daily backup in ${place}.`);
  terminal.warn(`In ${place}, oldest first. To restore one, give its name to \`haat restore\`.`);
  for (const { name, bytes } of backups) terminal.print(`${name}  ${(bytes / 1e6).toFixed(1)} MB`);
}
