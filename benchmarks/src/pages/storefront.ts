import type { Product } from '@haat/shared-contracts/catalog/product';

export interface Storefront {
  name: string;
  url: string;
  listingPath(categoryName: string): string;
  productPath(product: Product): string;
  stop(): Promise<void>;
}
