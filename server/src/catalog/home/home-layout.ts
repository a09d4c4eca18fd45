import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { HomeLayout, HomeSection } from '@haat/shared-contracts/home/section';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { reservePicture } from '../../core/media/pictures';
import { insertRows } from '../../platform/database/rows';
import type { Db, Trx } from '../../platform/database/tables';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';

export const BLANK_SECTION = { text: '', imageUrl: '', link: '', categoryId: '', collectionId: '' };

/** These fill themselves from the shop's goods. */
const FIRST_SECTIONS: HomeSection[] = [
  { kind: 'categories', title: 'Shop by Category', ...BLANK_SECTION },
  { kind: 'best-sellers', title: 'Best Sellers', ...BLANK_SECTION },
  { kind: 'newest', title: 'New Arrivals', ...BLANK_SECTION },
  { kind: 'recently-viewed', title: 'Recently Viewed', ...BLANK_SECTION },
];

export async function readHomeLayout(db: Db): Promise<HomeLayout> {
  const sections = await db
    .selectFrom('home_sections')
    .select([
      'kind',
      'title',
      'text',
      'image_url as imageUrl',
      'link',
      'category_id as categoryId',
      'collection_id as collectionId',
    ])
    .orderBy('position')
    .execute();
  return { sections: sections.length > 0 ? sections : FIRST_SECTIONS };
}

export async function writeHomeSections(trx: Trx, sections: HomeSection[]): Promise<void> {
  await trx.deleteFrom('home_sections').execute();
  await insertRows(
    trx,
    'home_sections',
    sections.map(({ kind, title, text, imageUrl, link, categoryId, collectionId }, position) => ({
      position,
      kind,
      title,
      text,
      link,
      image_url: imageUrl,
      category_id: categoryId,
      collection_id: collectionId,
    })),
  );
}

export async function saveHomeLayout(
  runtime: Runtime,
  { sections }: HomeLayout,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<HomeLayout> {
  for (const { imageUrl } of sections) await reservePicture(runtime, imageUrl);
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lock(trx, 'settings');
    const before = await readHomeLayout(trx);
    requireUnchanged(basedOn, before, 'home page');
    await writeHomeSections(trx, sections);
    const after = await readHomeLayout(trx);
    await recordAudit(trx, actor, {
      action: 'settings.edit',
      subjectId: 'home',
      summary: 'Saved the home page',
      before,
      after,
    });
    return after;
  });
}
