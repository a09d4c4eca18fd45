import { sql } from 'kysely';
import type { Table } from '../../platform/database/schema';
import type { Db } from '../../platform/database/tables';

/** A stored picture or a smaller copy of it, as a path or as a full link. It captures the host and the hash. */
const PICTURE_LINK = /^(?:https?:\/\/([^/]+))?\/media\/(?:\d+\/)?([0-9a-f]{32})\.\w+(?:[?#].*)?$/i;

/** The links in every column whose name ends in `image_url`. `host` is empty for a relative link. */
export async function pictureLinks(db: Db, tables: Table[]): Promise<{ key: string; host: string }[]> {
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
