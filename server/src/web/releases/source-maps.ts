import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { originalPositionFor, TraceMap, type EncodedSourceMap } from '@jridgewell/trace-mapping';
import type { Db } from '../../platform/database/tables';
import { matchesHash } from './gate/files-match-their-hashes';
import type { Release } from './release';

const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;

/** A place in a built file, counted from 1 as in a stack. */
export interface Frame {
  file: string;
  line: number;
  column: number;
}

/** The maps of another build would point to the wrong lines, so they are left out. */
export async function storeSourceMaps(
  db: Db,
  { id, description }: Release,
  file?: Buffer | null,
): Promise<void> {
  if (!file || !matchesHash(file, description.sourceMaps ?? '')) return;
  await db
    .insertInto('release_source_maps')
    .values({ release_id: id, content: file.toString('base64') })
    .execute();
}

async function readMaps(db: Db, releaseId: string): Promise<Map<string, TraceMap>> {
  const row = await db
    .selectFrom('release_source_maps')
    .select('content')
    .where('release_id', '=', releaseId)
    .executeTakeFirst();
  if (!row) return new Map();
  try {
    const json = await promisify(gunzip)(Buffer.from(row.content, 'base64'), {
      maxOutputLength: MAX_UNPACKED_BYTES,
    });
    const maps = Object.entries(JSON.parse(json.toString()) as Record<string, EncodedSourceMap>);
    return new Map(maps.map(([file, map]) => [file, new TraceMap(map)]));
  } catch {
    // A team's own build may have written anything. Its errors are still worth showing, in the built files.
    return new Map();
  }
}

/** Returns the function that finds a stack's first line in the team's own source, or else in a library or a built file. */
export async function sourceFinder(db: Db, releaseId: string): Promise<(frames: Frame[]) => string | null> {
  const maps = await readMaps(db, releaseId);
  return (frames) => {
    const places = frames.flatMap(({ file, line, column }) => {
      const map = maps.get(file);
      const found = map && originalPositionFor(map, { line, column: column - 1 });
      return found?.source ? [`${found.source}:${found.line}`] : [];
    });
    const [built] = frames.map(({ file, line, column }) => `${file}:${line}:${column}`);
    return places.find((place) => place.startsWith('src/')) ?? places[0] ?? built ?? null;
  };
}
