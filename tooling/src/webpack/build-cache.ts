import type { Configuration, FileCacheOptions } from 'webpack';

/** A cache on disk, unless HAAT_BUILD_CACHE is `off`. */
export function buildCache(options: Omit<FileCacheOptions, 'type'>): Configuration['cache'] {
  return process.env.HAAT_BUILD_CACHE !== 'off' && { type: 'filesystem', ...options };
}
