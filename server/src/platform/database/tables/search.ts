import type { Generated } from 'kysely';

interface ProductChanges {
  /** Numbers the transaction that wrote the row. It means nothing in another database, so backups leave it out. */
  writer: Generated<number>;
  /** Separated by commas. Null stands for every product. */
  product_ids: string | null;
  created_at: number;
}

export interface SearchTables {
  product_changes: ProductChanges;
  /** A row for each group. `words` is JSON. */
  search_synonyms: { position: number; words: string };
  /** `day` counts from 1970, in India. */
  search_counts: { day: number; words: string; searches: number; found_nothing: number };
}
