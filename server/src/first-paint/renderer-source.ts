import { matchesHash } from '../releases/gate/files-match-their-hashes';
import { hostedReader } from '../releases/hosted-files';
import { fileKey, type Release } from '../releases/release';
import type { Shop } from '../shop/shop';
import type { Script } from './sandbox';

/** The release's `render.js`, exactly as it was published. */
export async function readRenderer({ files, settings }: Shop, { id, description }: Release): Promise<Script> {
  const { name, render = '', baseUrl } = description;
  const content = await (baseUrl
    ? hostedReader(settings, baseUrl)(render)
    : files.read(fileKey(name, render)));
  if (!content || !matchesHash(content, description.files[render]?.integrity ?? '')) {
    throw new Error(`${render} is missing or does not match its hash`);
  }
  return { name: id, source: content.toString() };
}
