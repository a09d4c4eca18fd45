import path from 'node:path';
import { matchesContent } from '../../core/media/picture-names';
import { readMany } from '../../platform/files/read-many';
import { neededPictures } from '../backup/needed-files';
import type { CheckContext } from './rule';

export async function picturesAreWhole({ db, tables, runtime }: CheckContext): Promise<string[]> {
  const faults = new Map<string, string>();
  const { keys, optional } = await neededPictures(db, tables, runtime.settings);
  for await (const [key, content] of readMany(runtime.files, keys)) {
    if (!content && !optional.has(key)) faults.set(key, 'is missing');
    if (content && !matchesContent(path.basename(key, '.webp'), content))
      faults.set(key, 'does not match its hash');
  }
  if (faults.size === 0) return [];
  const { keys: stillShown } = await neededPictures(runtime.db, tables, runtime.settings);
  return stillShown.filter((key) => faults.has(key)).map((key) => `The picture /${key} ${faults.get(key)}.`);
}
