import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import type { Db } from '../../platform/database/tables';
import { matchesHash } from '../../web/releases/gate/files-match-their-hashes';
import { fileKey } from '../../web/releases/release';
import type { CheckContext } from './rule';

/** Most browsers get a compressed copy, so those count as much as the file. */
const COPIES: Record<string, (content: Buffer) => Buffer> = {
  '': (content) => content,
  '.br': brotliDecompressSync,
  '.gz': gunzipSync,
};

function unpacksTo(integrity: string, unpack: () => Buffer): boolean {
  try {
    return matchesHash(unpack(), integrity);
  } catch {
    return false;
  }
}

/** The hash of each live or canary file, by its key. A release on its team's own host has none here. */
async function servedFiles(db: Db): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('bundles')
    .innerJoin('release_files', (join) =>
      join.on((eb) => eb('release_id', 'in', [eb.ref('live_id'), eb.ref('canary_id')])),
    )
    .select(['bundle', 'release_files.name', 'integrity'])
    .orderBy('bundle')
    .orderBy('release_files.name')
    .execute();
  return new Map(rows.map(({ bundle, name, integrity }) => [fileKey(bundle, name), integrity]));
}

export async function liveReleasesAreWhole({ db, runtime }: CheckContext): Promise<string[]> {
  const faults: { key: string; fault: string }[] = [];
  for (const [key, integrity] of await servedFiles(db)) {
    for (const [suffix, unpack] of Object.entries(COPIES)) {
      const content = await runtime.files.read(key + suffix);
      if (content && unpacksTo(integrity, () => unpack(content))) continue;
      faults.push({
        key,
        fault: `The release file ${key}${suffix} ${content ? 'does not match its hash' : 'is missing'}.`,
      });
    }
  }
  const stillServed = await servedFiles(runtime.db);
  return faults.filter(({ key }) => stillServed.has(key)).map(({ fault }) => fault);
}
