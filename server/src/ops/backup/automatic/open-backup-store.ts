import path from 'node:path';
import { s3Store } from '../../../platform/files/s3-store';
import type { Settings } from '../../../platform/runtime/settings';
import type { BackupStore } from './backup-store';
import { bucketBackups } from './bucket-backups';
import { folderBackups } from './folder-backups';

/** No route serves this folder, and a backup holds only files under `media/` and `bundles/`. */
export function backupFolder({ dataDir }: Settings): string {
  return path.join(dataDir, 'backups');
}

export function openBackupStore(settings: Settings): BackupStore {
  const folder = backupFolder(settings);
  return settings.s3 ? bucketBackups(s3Store(settings.s3), folder) : folderBackups(folder);
}
