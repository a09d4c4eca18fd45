/** A rendered page carries its bundle's styles. A link to them would hold up the whole shop while that bundle hangs. */

import { LRUCache } from 'lru-cache';
import { inlineHash } from '../page/page-headers';
import { fileUrl, type Release } from '../releases/release';
import type { Shop } from '../shop/shop';
import { readReleaseText } from './read-release-text';

export interface InlineSheet {
  file: string;
  css: string;
  /** As the page's policy names it. */
  hash: string;
}

const RELATIVE_URL = /url\(\s*["']?(?![\s"'/#]|[a-z]+:)/gi;

async function readSheet(shop: Shop, release: Release, file: string): Promise<InlineSheet> {
  const css = (await readReleaseText(shop, release, file))
    .replace(RELATIVE_URL, (start) => start + fileUrl(release, ''))
    .replaceAll('</', '<\\/')
    // As HTML's parser will, before the browser checks the hash.
    .replace(/\r\n?/g, '\n');
  return { file, css, hash: inlineHash(css) };
}

/** Returns the reader of the sheets that a release's module needs. */
export function inlineSheets(shop: Shop): (release: Release, module: string) => Promise<InlineSheet[]> {
  const kept = new LRUCache<string, InlineSheet[], [Release, string]>({
    max: 36,
    fetchMethod(_key, _stale, { context: [release, module] }) {
      const files = (release.description.modules[module] ?? []).filter((file) => file.endsWith('.css'));
      return Promise.all(files.map((file) => readSheet(shop, release, file)));
    },
  });
  return (release, module) => kept.forceFetch(release.id + module, { context: [release, module] });
}
