import fs from 'node:fs';
import { array, number, object, string, type InferType } from 'yup';

/** The kind of query that must find nothing. */
export const NONSENSE = 'nonsense';

const patterns = array(string().required());

/** A product is right if it meets every field given. Patterns match whole words, in any case. */
const querySchema = object({
  kind: string().required(),
  q: string().required(),
  /** What the product is: a name in product-types.json. */
  is: string(),
  /** Patterns that must match the title or an option value. */
  has: patterns,
  /** Patterns that must match neither. */
  lacks: patterns,
  /** Patterns that must match the title, an option value or the description. */
  mentions: patterns,
  for: string().oneOf(['men', 'women', 'kids', 'boys', 'girls'] as const),
  colour: string(),
  brand: string(),
  sku: string(),
  minPrice: number(),
  maxPrice: number(),
}).exact();

export type JudgedQuery = InferType<typeof querySchema>;

export function readQueries(file: string): JudgedQuery[] {
  const queries: unknown = JSON.parse(fs.readFileSync(file, 'utf8'));
  return array(querySchema).required().validateSync(queries, { strict: true });
}
