import { sql } from 'kysely';
import type { Table } from './schema';
import type { Db } from '../../platform/database/tables';
import { fileKey } from '../../web/releases/release';
import type { Settings } from '../../platform/runtime/settings';

/** A stored picture or a smaller copy of it, as a path or as a full link. It captures the host and the hash. */
const PICTURE_LINK = /^(?:https?:\/\/([^/]+))?\/media\/(?:\d+\/)?([0-9a-f]{32})\.\w+(?:[?#].*)?$/i;
const LOOPBACK_HOST = /^(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/;

export interface NeededFiles {
  keys: string[];
  /** Pictures that are linked only through another host, which may be this shop's other name, or another shop. */
  optional: Set<string>;
}

/** From every column whose name ends in `image_url`. The host of a path is empty. */
async function pictureLinks(db: Db, tables: Table[]): Promise<{ key: string; host: string }[]> {
  const links: { key: string; host: string }[] = [];
  for (const { name, columns } of tables) {
    for (const column of columns.filter((each) => each.endsWith('image_url'))) {
      const rows = await db
        .selectFrom(sql`${sql.id(name)}`.as('shown'))
        .select(sql<string>`${sql.id(column)}`.as('url'))
        .distinct()
        .where(sql.id(column), 'like', '%/media/%')
        .execute();
      for (const { url } of rows) {
        const [, host = '', hash] = PICTURE_LINK.exec(url) ?? [];
        if (hash) links.push({ key: `media/${hash}.webp`, host: host.toLowerCase() });
      }
    }
  }
  return links;
}

function sortedKeys(links: { key: string }[]): string[] {
  return [...new Set(links.map(({ key }) => key))].sort();
}

/** The keys of the pictures in use. A link through any host counts, because a shop can have several names. */
export async function pictureKeys(db: Db, tables: Table[]): Promise<string[]> {
  return sortedKeys(await pictureLinks(db, tables));
}

export async function neededPictures(db: Db, tables: Table[], { publicUrl }: Settings): Promise<NeededFiles> {
  const links = await pictureLinks(db, tables);
  const ownHost = publicUrl && new URL(publicUrl).host;
  const own = links.filter(({ host }) => host === '' || host === ownHost || LOOPBACK_HOST.test(host));
  const keys = sortedKeys(links);
  const optional = new Set(keys);
  for (const { key } of own) optional.delete(key);
  return { keys, optional };
}

/** All pictures, and every release's files with their compressed copies. */
export async function neededFiles(db: Db, tables: Table[], settings: Settings): Promise<NeededFiles> {
  const released = tables.some(({ name }) => name === 'release_files')
    ? await db.selectFrom('release_files').select(['bundle', 'name']).distinct().execute()
    : [];
  const copies = released.flatMap(({ bundle, name }) =>
    ['', '.br', '.gz'].map((suffix) => fileKey(bundle, name + suffix)),
  );
  const { keys, optional } = await neededPictures(db, tables, settings);
  return { keys: [...keys, ...copies.sort()], optional };
}
