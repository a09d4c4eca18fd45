import type { Runtime } from '../../../platform/runtime/runtime';
import { matchesHash } from '../../releases/gate/files-match-their-hashes';
import { hostedReader } from '../../releases/hosted-files';
import { fileKey, type Release } from '../../releases/release';

/** A file of the release, exactly as it was published. */
export async function readReleaseText(
  { files, settings }: Runtime,
  { description }: Release,
  file: string,
): Promise<string> {
  const { name, baseUrl } = description;
  const content = await (baseUrl ? hostedReader(settings, baseUrl)(file) : files.read(fileKey(name, file)));
  if (!content || !matchesHash(content, description.files[file]?.integrity ?? '')) {
    throw new Error(`${file} is missing or does not match its hash`);
  }
  return content.toString();
}
