import type { ProductQuery } from '@haat/shared-contracts/api/list';
import type { ProductSort } from '@haat/shared-contracts/api/protocol';
import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import type { FilledSection, HomeSection } from '@haat/shared-contracts/home/section';
import type { SectionKind } from '@haat/shared-contracts/home/section-kinds';
import { collectionPath, listingPath, PATHS } from '@haat/shared-contracts/paths';
import { markdownToHtml } from '../../platform/http/markdown';
import type { Runtime } from '../../platform/runtime/runtime';
import { listCategories } from '../categories/categories';
import { filtersOf, findCollection } from '../collections/collections';
import { productList } from '../search/product-list';
import { readHomeLayout } from './home-layout';

const ROW_LENGTH = 10;
const MAX_TILES = 12;

const ROWS: Partial<Record<SectionKind, { sort: ProductSort; belongs: (product: Product) => boolean }>> = {
  newest: { sort: 'newest', belongs: () => true },
  'best-sellers': { sort: 'popular', belongs: ({ sold }) => sold > 0 },
  'top-rated': { sort: 'rating', belongs: ({ rating }) => rating.average >= 4 },
};

async function firstProducts(
  runtime: Runtime,
  query: ProductQuery & { limit: number },
  categoryId?: string,
): Promise<Product[]> {
  const list = await productList(runtime, query, categoryId);
  return list.present(await list.rows(null, query.limit));
}

/** Each category that has goods, with its best seller's picture. */
async function tilesOf(runtime: Runtime, categories: Category[]): Promise<FilledSection['tiles']> {
  const tiles = [];
  for (const { _id, name } of categories) {
    const [best] = await firstProducts(runtime, { sort: 'popular', limit: 1 }, _id);
    if (best && tiles.push({ name, imageUrl: best.imageUrl }) === MAX_TILES) break;
  }
  return tiles;
}

/** Undefined if the section has nothing to show. */
async function contentOf(
  runtime: Runtime,
  { kind, title, text, categoryId, collectionId }: HomeSection,
  categories: Category[],
): Promise<Partial<FilledSection> | undefined> {
  const row = ROWS[kind];
  if (row) {
    const category = categories.find(({ _id }) => _id === categoryId);
    if (categoryId && !category) return undefined;
    const first = await firstProducts(
      runtime,
      { sort: row.sort, inStock: true, limit: ROW_LENGTH },
      category?._id,
    );
    const products = first.filter(row.belongs);
    const link = `${category ? listingPath(category.name) : PATHS.search}?sort=${row.sort}`;
    return products.length > 0 ? { products, link } : undefined;
  }
  if (kind === 'collection') {
    const collection = await findCollection(runtime.db, 'id', collectionId);
    if (!collection) return undefined;
    const products = await firstProducts(runtime, {
      ...filtersOf(collection),
      sort: 'newest',
      inStock: true,
      limit: ROW_LENGTH,
    });
    return products.length > 0
      ? { products, title: title || collection.title, link: collectionPath(collection.slug) }
      : undefined;
  }
  if (kind === 'categories') {
    const tiles = await tilesOf(runtime, categories);
    return tiles.length > 0 ? { tiles } : undefined;
  }
  if (kind === 'banner' || kind === 'recently-viewed') return {};
  return text ? { html: kind === 'text' ? markdownToHtml(text) : '' } : undefined;
}

export async function fillHome(runtime: Runtime): Promise<FilledSection[]> {
  const [{ sections }, categories] = await Promise.all([
    readHomeLayout(runtime.db),
    listCategories(runtime.db),
  ]);
  const filled: FilledSection[] = [];
  for (const section of sections) {
    const content = await contentOf(runtime, section, categories);
    if (content) filled.push({ ...section, html: '', products: [], tiles: [], ...content });
  }
  return filled;
}
