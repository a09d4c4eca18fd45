import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { FileStore } from '../../platform/files/file-store';
import { matchesHash } from './gate/files-match-their-hashes';
import { fileKey, type BuildReader, type Release } from './release';

const ENCODINGS = [
  {
    name: 'br',
    suffix: '.br',
    pack: promisify(zlib.brotliCompress),
    unpack: promisify(zlib.brotliDecompress),
  },
  { name: 'gzip', suffix: '.gz', pack: promisify(zlib.gzip), unpack: promisify(zlib.gunzip) },
];

/** A file's name or key, followed by those of its compressed copies. */
export function withCopyNames(name: string): string[] {
  return [name, ...ENCODINGS.map(({ suffix }) => name + suffix)];
}

/** A file and its compressed copies. The build's own copy is used if it unpacks to the same bytes. */
export async function copiesOf(
  name: string,
  read: BuildReader,
): Promise<{ name: string; content: Buffer }[]> {
  const content = await read(name);
  if (!content) throw new Error(`${name} is missing`);
  const compressed = ENCODINGS.map(async ({ suffix, pack, unpack }) => {
    const copy = await read(name + suffix);
    const unpacked = copy && (await unpack(copy, { maxOutputLength: content.length + 1 }).catch(() => null));
    return { name: name + suffix, content: copy && unpacked?.equals(content) ? copy : await pack(content) };
  });
  return [{ name, content }, ...(await Promise.all(compressed))];
}

/** Reads a stored file for a hash check. If a compressed copy is damaged, it returns that copy, so the check fails. */
export function storedReader(files: FileStore, { description }: Release): BuildReader {
  return async (name) => {
    const key = fileKey(description.name, name);
    const content = await files.read(key);
    if (!content || !matchesHash(content, description.files[name]?.integrity ?? '')) return content;
    for (const { suffix, unpack } of ENCODINGS) {
      const copy = await files.read(key + suffix);
      const unpacked: Buffer | null =
        copy && (await unpack(copy, { maxOutputLength: content.length + 1 }).catch(() => copy));
      if (!unpacked?.equals(content)) return unpacked;
    }
    return content;
  };
}

export async function removeReleaseFile(files: FileStore, key: string): Promise<void> {
  await Promise.all(withCopyNames(key).map((each) => files.remove(each)));
}

function accepts(header: string, encoding: string): boolean {
  return header.split(',').some((entry) => {
    const [name, weight = 'q=1'] = entry
      .toLowerCase()
      .split(';')
      .map((part) => part.trim());
    return name === encoding && Number(weight.slice(2)) > 0;
  });
}

/** The smallest copy that the client asked for. */
export async function readReleaseFile(
  files: FileStore,
  key: string,
  acceptEncoding = '',
): Promise<{ content: Buffer; encoding?: string } | null> {
  const encoding = ENCODINGS.find(({ name }) => accepts(acceptEncoding, name));
  const content = await files.read(key + (encoding?.suffix ?? ''));
  return content && { content, encoding: encoding?.name };
}
