import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import { insertRows } from '../../platform/database/rows';
import type { Db } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { filesMatchTheirHashes, matchesHash } from './gate/files-match-their-hashes';
import { refuseOn } from './gate/gate';
import { findRelease } from './live-releases';
import { fileKey, type BuildReader, type Release } from './release';
import { copiesOf, removeReleaseFile, storedReader } from './release-files';
import { withReleasesLocked } from './releases-lock';
import { storeSourceMaps } from './source-maps';

/** A build that has not been stored yet. */
export interface Build {
  release: Release;
  releaseJson: string;
  read: BuildReader;
  sourceMaps?: Buffer | null;
  commit?: string;
}

/** The names that earlier releases have stored. Browsers cache files by name for ever, so a name's content may never change. */
async function sharedNames(db: Db, { description: { name: bundle, files } }: Release): Promise<Set<string>> {
  const earlier = await db
    .selectFrom('release_files')
    .select(['name', 'integrity'])
    .distinct()
    .where('bundle', '=', bundle)
    .where('name', 'in', Object.keys(files))
    .execute();
  const changed = earlier.find(({ name, integrity }) => files[name]?.integrity !== integrity);
  if (changed) throw new Refusal(409, `${changed.name} was released before with other content`);
  return new Set(earlier.map(({ name }) => name));
}

/** The files that the store does not hold as they were built. */
async function missingOrDamaged(runtime: Runtime, release: Release): Promise<Set<string>> {
  const { baseUrl, files } = release.description;
  const read = storedReader(runtime.files, release);
  const checks = Object.entries(baseUrl ? {} : files).map(async ([name, info]) => {
    const stored = await read(name);
    return stored && matchesHash(stored, info.integrity) ? [] : [name];
  });
  return new Set((await Promise.all(checks)).flat());
}

/**
 * Stores a build, whole or not at all, without making it live. False if it was there already.
 * Either way, it replaces any of its files that have been damaged in the store. The package's own builds have no publisher.
 */
export async function registerRelease(
  runtime: Runtime,
  { release, releaseJson, read, sourceMaps, commit }: Build,
  publisher?: AuditActor,
): Promise<boolean> {
  const { id, description } = release;
  const bundle = description.name;
  refuseOn(await filesMatchTheirHashes(release, read));
  const damaged = await missingOrDamaged(runtime, release);
  if (damaged.size === 0 && (await findRelease(runtime.db, id))) return false;
  const files = description.baseUrl ? [] : Object.entries(description.files);
  const packed = await Promise.all(
    files.map(async ([name]) => ({ name, copies: await copiesOf(name, read) })),
  );

  // Files are written under the lock, so a prune cannot remove one that this release is about to share.
  return withReleasesLocked(runtime, async (trx) => {
    const shared = files.length > 0 ? await sharedNames(trx, release) : new Set();
    const fresh = packed.filter(({ name }) => !shared.has(name));
    const due = packed.filter(({ name }) => !shared.has(name) || damaged.has(name));
    const writes = await Promise.allSettled(
      due.flatMap(({ copies }) =>
        copies.map(({ name, content }) => runtime.files.write(fileKey(bundle, name), content)),
      ),
    );
    const failure = writes.find((write) => write.status === 'rejected');
    if (failure) {
      await Promise.allSettled(
        fresh.map(({ name }) => removeReleaseFile(runtime.files, fileKey(bundle, name))),
      );
      throw failure.reason;
    }
    if (await findRelease(trx, id)) return false;
    await trx
      .insertInto('releases')
      .values({ id, bundle, description: releaseJson, commit_hash: commit, created_at: Date.now() })
      .execute();
    await insertRows(
      trx,
      'release_files',
      files.map(([name, { integrity }]) => ({ release_id: id, bundle, name, integrity })),
    );
    await storeSourceMaps(trx, release, sourceMaps);
    if (publisher) {
      await recordAudit(trx, publisher, {
        action: 'release.publish',
        subjectId: bundle,
        summary: `Published ${bundle} ${id}`,
        after: { release: id },
      });
    }
    return true;
  });
}
