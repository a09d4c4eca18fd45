/**
 * What a process holds of the catalogue: an index and a cache, both derived from the database. A request first reads
 * the feed of changes, so it sees whatever any process had committed before it began. Carts and orders never read here.
 */

import type { Product } from '@haat/shared-contracts/catalog/product';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { followChanges, pruneChanges, type Changed } from './changes';
import { coalesce } from './coalesce';
import { followSales } from './follow-sales';
import { buildIndex, updateIndex } from './index/fill-index';
import type { ProductIndex } from './index/product-index';
import { ProductCache } from './product-cache';
import { writeSearchCounts } from './search-counts';

/** More changed products than this take the index long enough for a shopper to notice. */
const QUICK_UPDATE = 1_000;
const UPKEEP_MS = 60_000;

export class LiveCatalogue {
  readonly products: ProductCache;
  readonly closing = new AbortController();
  private built: ProductIndex | undefined;
  private unindexed: Set<string> | 'all' = 'all';
  private inLongUpdate = false;
  private readonly readSales: ReturnType<typeof followSales>;

  constructor(
    private readonly db: Db,
    private readonly readChanges: () => Promise<Changed>,
  ) {
    this.products = new ProductCache(db);
    this.readSales = followSales(db);
  }

  private note(changed: Changed): void {
    if (changed === 'all') this.unindexed = 'all';
    else if (this.unindexed !== 'all') for (const id of changed) this.unindexed.add(id);
  }

  readonly catchUp = coalesce(async () => {
    const changed = await this.readChanges();
    this.products.forget(changed);
    this.note(changed);
    const saleOf = await this.readSales(changed);
    if (!saleOf) return;
    this.products.saleOf = saleOf;
    this.products.forget('all');
    this.note('all');
  });

  /** Whether `index` would keep its caller waiting. */
  get isFarBehind(): boolean {
    return this.inLongUpdate || this.unindexed === 'all' || this.unindexed.size > QUICK_UPDATE;
  }

  /** Holds every change that `catchUp` has read. */
  readonly index = coalesce(async (): Promise<ProductIndex> => {
    const changed = this.built?.isWasteful() ? 'all' : this.unindexed;
    this.inLongUpdate = changed === 'all' || changed.size > QUICK_UPDATE;
    this.unindexed = new Set();
    // The old one is let go first, so that the two are not in memory together.
    if (changed === 'all') this.built = undefined;
    const { saleOf } = this.products;
    try {
      if (this.built) await updateIndex(this.db, this.built, [...changed], saleOf);
      return (this.built ??= await buildIndex(this.db, this.closing.signal, saleOf));
    } catch (error) {
      this.note(changed);
      throw error;
    } finally {
      this.inLongUpdate = false;
    }
  });

  /** A failure is ignored here: the next caller of `index` retries, and reports it. */
  startIndexing(): void {
    this.index().catch(() => undefined);
  }
}

const catalogues = new WeakMap<Db, LiveCatalogue>();

function catalogueOf(runtime: Runtime): LiveCatalogue {
  const catalogue = catalogues.get(runtime.db) ?? new LiveCatalogue(runtime.db, followChanges(runtime));
  catalogues.set(runtime.db, catalogue);
  return catalogue;
}

export async function currentCatalogue(runtime: Runtime): Promise<LiveCatalogue> {
  const catalogue = catalogueOf(runtime);
  await catalogue.catchUp();
  return catalogue;
}

/** For showing. It never waits for the index, and the product is shared, so it must not be changed. */
export async function productOnSale(runtime: Runtime, id: string): Promise<Product> {
  const [product] = await (await currentCatalogue(runtime)).products.onSale([id]);
  if (!product) throw notFound('product');
  return product;
}

/** Builds the index now. Then, each minute, brings it up to date, prunes the feed and writes the counts of searches. Returns a function that stops it. */
export function keepCatalogueWarm(runtime: Runtime, onError: (error: unknown) => void): () => Promise<void> {
  const { closing } = catalogueOf(runtime);
  const upkeep = coalesce(async () => {
    try {
      await (await currentCatalogue(runtime)).index();
      await pruneChanges(runtime);
      await writeSearchCounts(runtime);
    } catch (error) {
      if (!closing.signal.aborted) onError(error);
    }
  });
  let latest = upkeep();
  const timer = setInterval(() => (latest = upkeep()), UPKEEP_MS).unref();
  return async () => {
    clearInterval(timer);
    closing.abort();
    await latest;
    await writeSearchCounts(runtime).catch(onError);
  };
}
