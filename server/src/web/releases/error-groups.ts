import { createHash } from 'node:crypto';
import { ERROR_LIMITS } from '@haat/shared-contracts/releases/error-limits';
import type { ErrorGroup } from '@haat/shared-contracts/releases/overview';
import { parse } from 'stacktrace-parser';
import type { Db } from '../../platform/database/tables';
import type { Release } from './release';
import { sourceFinder, type Frame } from './source-maps';

const MAX_FRAMES = 8;
/** The parser's patterns are slow on a long line, and a real frame is short. */
const MAX_FRAME_LENGTH = 400;

/** Only frames in the release's own files are kept, so a report cannot store a URL of its choice. */
function framesIn({ description: { files } }: Release, stack: string): Frame[] {
  const lines = stack.split('\n').filter((line) => line.length <= MAX_FRAME_LENGTH);
  return parse(lines.join('\n'))
    .flatMap(({ file: url, lineNumber: line, column }) => {
      const file = url?.split('/').at(-1) ?? '';
      return Object.hasOwn(files, file) && line && column ? [{ file, line, column }] : [];
    })
    .slice(0, MAX_FRAMES);
}

/** A message may quote what a shopper typed. This also makes messages that differ only by an id the same. */
function withoutPersonalData(message: string): string {
  return message
    .replace(/\S+@\S+/g, '[e-mail]')
    .replace(/\b[0-9a-f]{24}\b/g, '[id]')
    .replace(/\d[\d -]{4,}\d/g, '[number]');
}

/** Keeps the most frequent groups, and the one just seen. */
async function dropSurplus(db: Db, releaseId: string, newKey: string): Promise<void> {
  const others = await db
    .selectFrom('release_errors')
    .select('key')
    .where('release_id', '=', releaseId)
    .where('key', '!=', newKey)
    .orderBy('count', 'desc')
    .orderBy('last_seen_at', 'desc')
    .execute();
  for (const { key } of others.slice(ERROR_LIMITS.groupsPerRelease - 1))
    await db
      .deleteFrom('release_errors')
      .where('release_id', '=', releaseId)
      .where('key', '=', key)
      .execute();
}

/** Errors are one group when they come by the same lines, since each browser words a message in its own way. */
export async function recordError(
  db: Db,
  release: Release,
  rawMessage: string,
  stack: string,
): Promise<void> {
  const [message, frames] = [withoutPersonalData(rawMessage), framesIn(release, stack)];
  const key = createHash('sha256')
    .update(frames.length > 0 ? JSON.stringify(frames.slice(0, 2)) : message)
    .digest('hex')
    .slice(0, 16);
  const now = Date.now();
  const { count } = await db
    .insertInto('release_errors')
    .values({
      release_id: release.id,
      key,
      message,
      frames: JSON.stringify(frames),
      count: 1,
      last_seen_at: now,
    })
    .onConflict((conflict) =>
      conflict
        .columns(['release_id', 'key'])
        .doUpdateSet((eb) => ({ count: eb('release_errors.count', '+', 1), last_seen_at: now })),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  if (count === 1) await dropSurplus(db, release.id, key);
}

export async function listErrorGroups(db: Db, releaseId: string): Promise<ErrorGroup[]> {
  const rows = await db
    .selectFrom('release_errors')
    .selectAll()
    .where('release_id', '=', releaseId)
    .orderBy('count', 'desc')
    .orderBy('last_seen_at', 'desc')
    .execute();
  const placeOf = await sourceFinder(db, releaseId);
  return rows.map(({ key, message, frames, count, last_seen_at }) => ({
    key,
    message,
    place: placeOf(JSON.parse(frames) as Frame[]),
    count,
    lastSeenAt: new Date(last_seen_at).toISOString(),
  }));
}
