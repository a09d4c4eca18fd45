import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { folderStore } from '../../platform/files/folder-store';
import { FILES_AT_ONCE } from '../../platform/files/read-many';
import type { Runtime } from '../../platform/runtime/runtime';

export type WriteFile = (key: string, content: Buffer) => Promise<void>;

/** Gives `work` a way to store files. If it fails, the store is put back as it was, as far as the store allows. */
export async function withUndoableWrites(
  { files, settings }: Runtime,
  work: (write: WriteFile) => Promise<void>,
): Promise<void> {
  const folder = path.join(settings.dataDir, `.restore-${randomUUID()}`);
  const originals = folderStore(folder);
  const written: string[] = [];
  let underWay: Promise<void>[] = [];

  async function store(key: string, content: Buffer): Promise<void> {
    const original = await files.read(key);
    if (original?.equals(content)) return;
    if (original) await originals.write(key, original);
    written.push(key);
    await files.write(key, content);
  }

  async function undo(): Promise<void> {
    await Promise.allSettled(underWay);
    for (const key of written) {
      const original = await originals.read(key);
      await (original ? files.write(key, original) : files.remove(key));
    }
  }

  try {
    await work(async (key, content) => {
      const write = store(key, content);
      // Avoids an unhandled rejection. The error is thrown when the batch is awaited.
      write.catch(() => undefined);
      if (underWay.push(write) < FILES_AT_ONCE) return;
      await Promise.all(underWay);
      underWay = [];
    });
    await Promise.all(underWay);
  } catch (error) {
    // The first failure is the one to report.
    await undo().catch(() => undefined);
    throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
