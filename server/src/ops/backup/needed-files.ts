import { pictureLinks } from '../../core/media/picture-links';
import type { Table } from '../../platform/database/schema';
import type { Db } from '../../platform/database/tables';
import type { Settings } from '../../platform/runtime/settings';
import { fileKey } from '../../web/releases/release';
import { withCopyNames } from '../../web/releases/release-files';

const LOOPBACK_HOST = /^(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/;

export interface NeededFiles {
  keys: string[];
  /** Pictures that are linked only through another host, which may be this shop's other name, or another shop. */
  optional: Set<string>;
}

export async function neededPictures(db: Db, tables: Table[], { publicUrl }: Settings): Promise<NeededFiles> {
  const links = await pictureLinks(db, tables);
  const ownHost = publicUrl && new URL(publicUrl).host;
  const own = links.filter(({ host }) => host === '' || host === ownHost || LOOPBACK_HOST.test(host));
  const keys = [...new Set(links.map(({ key }) => key))].sort();
  const optional = new Set(keys);
  for (const { key } of own) optional.delete(key);
  return { keys, optional };
}

/** All pictures, and every release's files with their compressed copies. */
export async function neededFiles(db: Db, tables: Table[], settings: Settings): Promise<NeededFiles> {
  const released = tables.some(({ name }) => name === 'release_files')
    ? await db.selectFrom('release_files').select(['bundle', 'name']).distinct().execute()
    : [];
  const copies = released.flatMap(({ bundle, name }) => withCopyNames(fileKey(bundle, name)));
  const { keys, optional } = await neededPictures(db, tables, settings);
  return { keys: [...keys, ...copies.sort()], optional };
}
