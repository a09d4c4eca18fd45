import path from 'node:path';
import { ROOT } from './shop-process';

/** The caller's settings for npm, without what `npm run` adds to point it at this checkout. */
export const OUTSIDE_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_local_prefix)|HAAT_|S3_|DATABASE_URL|NODE_PATH)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(path.delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(path.delimiter),
  // For where SQLite must be compiled.
  JOBS: 'max',
  CFLAGS: '-O1',
};
