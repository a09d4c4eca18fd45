import type { Product } from '@haat/shared-contracts/catalog/product';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../platform/database/tables';
import { isOnSale, loadProducts } from '../products/products';
import { REGULAR_PRICES, type SaleFinder } from '../sale-prices/running-sales';
import type { Changed } from './changes';

const KEPT_BYTES = 12_000_000;

function roughBytes({ title, description, details, images, variants }: Product): number {
  const texts = [title, description, ...Object.values(details), ...images];
  return 1_000 + 300 * variants.length + 2 * texts.reduce((sum, text) => sum + text.length, 0);
}

/** The products that were shown last. Callers share them, and must not change them. */
export class ProductCache {
  private readonly kept = new LRUCache<string, Product>({ maxSize: KEPT_BYTES, sizeCalculation: roughBytes });
  /** For each read under way, the ids that have not changed since it began. Only those may be kept. */
  private readonly reads = new Set<Set<string>>();
  /** Whoever sets it must also forget every product. */
  saleOf: SaleFinder = REGULAR_PRICES;

  constructor(private readonly db: Db) {}

  forget(changed: Changed): void {
    for (const holder of [this.kept, ...this.reads]) {
      if (changed === 'all') holder.clear();
      else for (const id of changed) holder.delete(id);
    }
  }

  private async read(ids: string[]): Promise<Map<string, Product>> {
    const unchanged = new Set(ids);
    this.reads.add(unchanged);
    try {
      const products = await loadProducts(this.db, ids, this.saleOf);
      for (const [id, product] of products) if (unchanged.has(id)) this.kept.set(id, product);
      return products;
    } finally {
      this.reads.delete(unchanged);
    }
  }

  /** Those that are on sale, in the order given. */
  async onSale(ids: string[]): Promise<Product[]> {
    const known = ids.map((id) => this.kept.get(id));
    const read = await this.read(ids.filter((_, at) => !known[at]));
    return ids.flatMap((id, at) => known[at] ?? read.get(id) ?? []).filter(isOnSale);
  }
}
