import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Product } from '@haat/shared-contracts/catalog/product';

/** What a row of Manage Products shows, to base a delete, archive or restore on. Stock is left out, as sales move it. */
export function listedFields({ title, brand, price, draft, archived }: Product): BasedOn {
  return { title, brand, price, draft, archived };
}
