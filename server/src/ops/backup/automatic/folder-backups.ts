import { readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { ignoreMissing } from '../../../platform/files/ignore-missing';
import { syncFolder } from '../write-backup';
import { parseBackupName } from './backup-names';
import type { BackupStore } from './backup-store';

/** Any other file in the folder is left alone. */
export function folderBackups(folder: string): BackupStore {
  return {
    async list() {
      const names = (await readdir(folder).catch(ignoreMissing)) ?? [];
      const backups = names.filter(parseBackupName).sort();
      return Promise.all(
        backups.map(async (name) => ({ name, bytes: (await stat(path.join(folder, name))).size })),
      );
    },
    async add(name, file) {
      await rename(file, path.join(folder, name));
      await syncFolder(folder);
    },
    remove: (name) => rm(path.join(folder, name), { force: true }),
    withFile: (name, work) => work(path.join(folder, name)),
  };
}
