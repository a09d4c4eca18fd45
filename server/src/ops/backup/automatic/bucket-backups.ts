/** In a bucket, a backup is stored as numbered pieces, so that each call is short and needs little memory. */

import { createReadStream } from 'node:fs';
import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { OperatorError } from '../../../platform/errors/operator-error';
import type { FileStore } from '../../../platform/files/file-store';
import type { BackupStore, StoredBackup } from './backup-store';

const INDEX = 'backups/index.json';
const PIECE_BYTES = 4 * 1024 * 1024;

/** A backup is in the index before its first piece and after its last, so a crash leaves no piece that is unknown. */
interface IndexEntry extends StoredBackup {
  pieces: number;
  whole: boolean;
}

function pieceKey(name: string, index: number): string {
  return `backups/${name}.${String(index + 1).padStart(6, '0')}`;
}

/** Only the process that has claimed the backup job writes, so the index needs no lock. */
export function bucketBackups(files: FileStore, localFolder: string): BackupStore {
  async function readIndex(): Promise<IndexEntry[]> {
    return JSON.parse((await files.read(INDEX))?.toString() ?? '[]') as IndexEntry[];
  }

  async function setEntry(name: string, entry?: IndexEntry): Promise<void> {
    const others = (await readIndex()).filter((each) => each.name !== name);
    await files.write(INDEX, Buffer.from(JSON.stringify(entry ? [...others, entry] : others)));
  }

  async function remove(name: string): Promise<void> {
    const entry = (await readIndex()).find((each) => each.name === name);
    if (!entry) return;
    await setEntry(name, { ...entry, whole: false });
    for (let index = 0; index < entry.pieces; index += 1) await files.remove(pieceKey(name, index));
    await setEntry(name);
  }

  async function* readPieces(name: string): AsyncGenerator<Buffer> {
    const pieces = (await readIndex()).find((each) => each.name === name)?.pieces ?? 0;
    for (let index = 0; index < pieces; index += 1) {
      const piece = await files.read(pieceKey(name, index));
      if (!piece)
        throw new OperatorError(`The store has lost ${pieceKey(name, index)}, so use another backup.`);
      yield piece;
    }
  }

  return {
    async list() {
      const whole = (await readIndex()).filter((entry) => entry.whole);
      return whole.map(({ name, bytes }) => ({ name, bytes })).sort((a, b) => a.name.localeCompare(b.name));
    },
    async add(name, file) {
      for (const leftover of await readIndex()) if (!leftover.whole) await remove(leftover.name);
      const bytes = (await stat(file)).size;
      const entry = { name, bytes, pieces: Math.ceil(bytes / PIECE_BYTES), whole: false };
      await setEntry(name, entry);
      let index = 0;
      for await (const piece of createReadStream(file, { highWaterMark: PIECE_BYTES })) {
        const key = pieceKey(name, index++);
        await files.write(key, piece as Buffer);
        if (!(await files.read(key))?.equals(piece as Buffer)) {
          throw new OperatorError(`The store did not keep ${key} as it was sent, so check the store.`);
        }
      }
      await setEntry(name, { ...entry, pieces: index, whole: true });
    },
    remove,
    async withFile(name, work) {
      await mkdir(localFolder, { recursive: true, mode: 0o700 });
      const scratch = await mkdtemp(path.join(localFolder, '.download-'));
      try {
        await writeFile(path.join(scratch, name), readPieces(name), { mode: 0o600 });
        return await work(path.join(scratch, name));
      } finally {
        await rm(scratch, { recursive: true, force: true });
      }
    },
  };
}
