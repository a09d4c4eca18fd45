import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isSafeKey, requireSafeKey, type FileStore } from './file-store';

const NO_SUCH_FILE = ['ENOENT', 'ENOTDIR', 'EISDIR'];

export async function readIfThere(file: string): Promise<Buffer | null> {
  try {
    return await readFile(file);
  } catch (error) {
    if (NO_SUCH_FILE.includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
}

/** The file appears whole, and only its owner can read it. */
export async function writeAtomically(file: string, content: Buffer | string): Promise<void> {
  const draft = path.join(path.dirname(file), `.${randomUUID()}`);
  await mkdir(path.dirname(file), { recursive: true });
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

export function folderStore(folder: string): FileStore {
  const pathOf = (key: string): string => path.join(folder, requireSafeKey(key));
  return {
    read: async (key) => (isSafeKey(key) ? readIfThere(pathOf(key)) : null),
    write: async (key, content) => writeAtomically(pathOf(key), content),
    remove: async (key) => rm(pathOf(key), { force: true }),
  };
}
