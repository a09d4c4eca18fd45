import { statfsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { counted } from '@haat/shared-contracts/text/counted';
import { causeOf, OperatorError } from '../../../platform/errors/operator-error';
import type { Runtime } from '../../../platform/runtime/runtime';
import { verifyBackup } from '../read-backup';
import { writeBackup } from '../write-backup';
import { backupName } from './backup-names';
import { backupFolder, openBackupStore } from './open-backup-store';
import { expiredBackups } from './retention';

/** A backup gives up before it takes the room that orders need. */
const RESERVED_MB = 500;

export interface BackupResult {
  stored: boolean;
  /** What went wrong, or empty. A backup that was stored may have a failure too. */
  failure: string;
}

function requireRoom(folder: string): void {
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < RESERVED_MB * 1e6) {
    throw new OperatorError(
      `The backup would leave under ${RESERVED_MB} MB free in ${folder}, so make room.`,
    );
  }
}

/** Writes, verifies and stores one backup. Only then does it remove those that have expired. */
export async function makeBackup(runtime: Runtime, now = Date.now()): Promise<BackupResult> {
  const store = openBackupStore(runtime.settings);
  const drafts = path.join(backupFolder(runtime.settings), '.draft');
  const removeDrafts = (): Promise<void> => rm(drafts, { recursive: true, force: true });
  let stored = false;
  try {
    // A backup that was killed leaves its draft.
    await removeDrafts();
    await mkdir(drafts, { recursive: true, mode: 0o700 });
    // Progress is reported at the start, and then every second.
    const { file, missing } = await writeBackup(runtime, path.join(drafts, backupName(now)), () =>
      requireRoom(drafts),
    );
    await verifyBackup(file, () => undefined);
    await store.add(backupName(now, missing.length > 0), file);
    stored = true;
    for (const name of expiredBackups((await store.list()).map((backup) => backup.name))) {
      await store.remove(name);
    }
    const lost = `The backup lacks ${counted(missing.length, 'file')} that the shop has lost. \`haat check\` lists lost files.`;
    return { stored, failure: missing.length > 0 ? lost : '' };
  } catch (error) {
    return {
      stored,
      failure: stored ? `Old backups cannot be removed (${causeOf(error)}).` : causeOf(error),
    };
  } finally {
    await removeDrafts().catch(() => undefined);
  }
}
