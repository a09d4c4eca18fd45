import { ownPictureHash } from '@haat/shared-contracts/pictures';
import { sql } from 'kysely';
import type { Table } from '../backup/schema';
import type { Db } from '../database/tables';
import { fileKey } from '../releases/release';

/** The keys of the shop's own pictures, from every column whose name ends in `image_url`. */
export async function pictureKeys(db: Db, tables: Table[]): Promise<string[]> {
  const keys = new Set<string>();
  for (const { name, columns } of tables) {
    for (const column of columns.filter((each) => each.endsWith('image_url'))) {
      const rows = await db
        .selectFrom(sql`${sql.id(name)}`.as('shown'))
        .select(sql<string>`${sql.id(column)}`.as('url'))
        .distinct()
        .where(sql.id(column), 'like', '/media/%')
        .execute();
      for (const { url } of rows) if (ownPictureHash(url)) keys.add(url.slice(1));
    }
  }
  return [...keys].sort();
}

/** The keys of all pictures, and of every release's files with their compressed copies. */
export async function neededFiles(db: Db, tables: Table[]): Promise<string[]> {
  const released = tables.some(({ name }) => name === 'release_files')
    ? await db.selectFrom('release_files').select(['bundle', 'name']).distinct().execute()
    : [];
  const copies = released.flatMap(({ bundle, name }) =>
    ['', '.br', '.gz'].map((suffix) => fileKey(bundle, name + suffix)),
  );
  return [...(await pictureKeys(db, tables)), ...copies.sort()];
}
