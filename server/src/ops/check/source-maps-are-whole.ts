import { matchesHash } from '../../web/releases/gate/files-match-their-hashes';
import { readLiveReleases } from '../../web/releases/live-releases';
import { nameOf } from '../../web/releases/release';
import type { CheckContext } from './rule';

export async function sourceMapsAreWhole({ db }: CheckContext): Promise<string[]> {
  const faults: string[] = [];
  for (const release of (await readLiveReleases(db)).live) {
    const maps = await db
      .selectFrom('release_source_maps')
      .select('content')
      .where('release_id', '=', release.id)
      .executeTakeFirst();
    if (maps && !matchesHash(Buffer.from(maps.content, 'base64'), release.description.sourceMaps ?? ''))
      faults.push(`The source maps of ${nameOf(release)} do not match their hash.`);
  }
  return faults;
}
