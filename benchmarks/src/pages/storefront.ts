export interface Storefront {
  name: string;
  url: string;
  listingPath(categoryName: string): string;
  productPath(product: Product): string;
  stop(): Promise<void>;
}
