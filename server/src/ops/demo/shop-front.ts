import { collectionPath } from '@haat/shared-contracts/paths';
import { DEFAULT_SETTINGS } from '@haat/shared-contracts/settings/settings';
import { BLANK_SECTION, writeHomeSections } from '../../catalog/home/home-layout';
import { writeSection } from '../../core/settings/settings';
import { newId } from '../../platform/database/ids';
import type { Trx } from '../../platform/database/tables';

const PAGES = {
  about: 'This is a **demo** of Haat. Its goods, brands and people are invented.',
  faq: '## How do I pay?\n\nIn cash, when the parcel arrives.\n\n## Will my order arrive?\n\nNot from a demo.',
};

/** What a merchant would set: a collection, a home page, two pages and a return window. */
export async function fillShopFront(trx: Trx, bannerUrl: string): Promise<void> {
  const festive = {
    id: newId(),
    slug: 'festive-picks',
    title: 'Festive Picks',
    description: 'Silks, lamps and gifts for the season.',
    tags: 'Occasion: Festive',
  };
  await trx
    .insertInto('collections')
    .values({ ...festive, brand: '', product_ids: '' })
    .execute();
  await writeHomeSections(trx, [
    {
      ...BLANK_SECTION,
      kind: 'banner',
      title: 'Dress for the Festival',
      text: festive.description,
      imageUrl: bannerUrl,
      link: collectionPath(festive.slug),
    },
    { ...BLANK_SECTION, kind: 'categories', title: 'Shop by Category' },
    { ...BLANK_SECTION, kind: 'best-sellers', title: 'Best Sellers' },
    { ...BLANK_SECTION, kind: 'promises', title: '', text: 'Cash on delivery\nFree delivery\n7-day returns' },
    { ...BLANK_SECTION, kind: 'collection', title: '', collectionId: festive.id },
    { ...BLANK_SECTION, kind: 'newest', title: 'New Arrivals' },
    { ...BLANK_SECTION, kind: 'recently-viewed', title: 'Recently Viewed' },
  ]);
  await writeSection(trx, 'pages', { ...DEFAULT_SETTINGS.pages, ...PAGES });
  await writeSection(trx, 'returns', { days: 7 });
}
