import type { Generated } from 'kysely';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** Lists are ordered by `seq`, never by id. */
export interface Sequenced {
  seq: Generated<number>;
}

export interface Dated {
  created_at: number;
  updated_at: number;
}
