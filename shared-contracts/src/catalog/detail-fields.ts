/**
 * A product's optional text fields. The schemas, the SQL, the audit log, the form, the product page, the import and the
 * export all read this table, so a new field needs only a row here and a migration that adds its column.
 */

import { LIMITS } from '../limits';

export interface DetailField<Key = DetailKey, Column = DetailColumn> {
  /** Its name in `Product.details`. */
  key: Key;
  /** Its column in the `products` table: `text not null default ''`. */
  column: Column;
  /** In the form and on the product page. */
  label: string;
  maxLength: number;
  /** In Haat's own spreadsheets. */
  header: string;
  /** Other headers that an import accepts, separated by commas. */
  otherHeaders?: string;
  /** Line breaks in it are kept, and the form gives it a whole row. */
  multiline?: true;
  /** It is no row of the product page's table. */
  ownPlace?: true;
  hint?: string;
  placeholder?: string;
  /** Makes the form's input a text area of this height. */
  rows?: number;
}

const FIELDS = [
  {
    key: 'maker',
    column: 'maker',
    label: 'Maker or Importer',
    maxLength: LIMITS.detailLength,
    header: 'Maker or importer',
    otherHeaders: 'maker, manufacturer, manufacturer name, importer, manufactured by',
    multiline: true,
    hint: 'The name and address.',
  },
  {
    key: 'origin',
    column: 'origin',
    label: 'Country of Origin',
    maxLength: LIMITS.detailLength,
    header: 'Country of origin',
    otherHeaders: 'origin, made in',
  },
  {
    key: 'netQuantity',
    column: 'net_quantity',
    label: 'Net Quantity',
    maxLength: LIMITS.detailLength,
    header: 'Net quantity',
    otherHeaders: 'net qty, net weight, net content',
    hint: 'Such as 500 g, or 1 pair.',
  },
  {
    key: 'tags',
    column: 'tags',
    label: 'Tags',
    maxLength: LIMITS.tagsLength,
    header: 'Tags',
    hint: 'Shoppers filter by them. Put commas between them.',
    placeholder: 'Fabric: Cotton, Occasion: Festive',
    ownPlace: true,
  },
  {
    key: 'sizeChart',
    column: 'size_chart',
    label: 'Size Chart',
    maxLength: LIMITS.sizeChartLength,
    header: 'Size chart',
    multiline: true,
    hint: 'A line for each row, with | between its cells.',
    placeholder: 'Size | Chest (cm)\nM | 102',
    rows: 4,
    ownPlace: true,
  },
  {
    key: 'packedSize',
    column: 'packed_size',
    label: 'Packed Size',
    maxLength: 40,
    header: 'Packed size (cm)',
    hint: 'In cm, for the courier.',
    placeholder: '30 x 20 x 5',
    ownPlace: true,
  },
] as const satisfies readonly DetailField<string, string>[];

export type DetailKey = (typeof FIELDS)[number]['key'];
export type DetailColumn = (typeof FIELDS)[number]['column'];

export const DETAIL_FIELDS: readonly DetailField[] = FIELDS;

/** An object with a value for each field, under its key. */
export function byDetailKey<Value>(valueOf: (field: DetailField) => Value): Record<DetailKey, Value> {
  const entries = DETAIL_FIELDS.map((field) => [field.key, valueOf(field)]);
  return Object.fromEntries(entries) as Record<DetailKey, Value>;
}

/** An object with a value for each field, under its column. */
export function byDetailColumn<Value>(valueOf: (field: DetailField) => Value): Record<DetailColumn, Value> {
  const entries = DETAIL_FIELDS.map((field) => [field.column, valueOf(field)]);
  return Object.fromEntries(entries) as Record<DetailColumn, Value>;
}
