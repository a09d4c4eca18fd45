/** A rendered page carries its styles. A link would cost a round trip, and hold up the whole shop while a bundle hangs. */

import { LRUCache } from 'lru-cache';
import type { Runtime } from '../../../platform/runtime/runtime';
import { fileUrl, type Release } from '../../releases/release';
import { inlineHash } from '../page-headers';
import { readReleaseText } from './read-release-text';

export interface InlineSheet {
  file: string;
  css: string;
  /** For the page's CSP. */
  hash: string;
}

const RELATIVE_URL = /url\(\s*["']?(?![\s"'/#]|[a-z]+:)/gi;

async function readSheet(runtime: Runtime, release: Release, file: string): Promise<InlineSheet> {
  const css = (await readReleaseText(runtime, release, file))
    .replace(RELATIVE_URL, (start) => start + fileUrl(release, ''))
    .replaceAll('</', '<\\/')
    // The HTML parser normalises line endings before the browser checks the hash.
    .replace(/\r\n?/g, '\n');
  return { file, css, hash: inlineHash(css) };
}

/** Returns the reader of the style sheets among those files of a release. */
export function inlineSheets(
  runtime: Runtime,
): (release: Release, files: string[]) => Promise<InlineSheet[]> {
  const cache = new LRUCache<string, InlineSheet, [Release, string]>({
    max: 100,
    fetchMethod: (_key, _stale, { context }) => readSheet(runtime, ...context),
  });
  return (release, files) =>
    Promise.all(
      files
        .filter((file) => file.endsWith('.css'))
        .map((file) => cache.forceFetch(release.id + file, { context: [release, file] })),
    );
}
