import { Column } from './column';
import { Names } from './names';

/** A text for each product, stored as a number because few of the texts differ. */
export class NamedColumn {
  readonly names = new Names();
  readonly numbers = new Column();
}

/** The columns of the index that the sorted lists read. A slot is a product's position in every column. */
export interface ProductColumns {
  size: number;
  onSale: Column;
  seq: Column;
  category: NamedColumn;
}

/** Undefined stands for every category, and -1 for one that has no products. */
export function categoryNumber({ category }: ProductColumns, categoryId?: string): number | undefined {
  return categoryId === undefined ? undefined : (category.names.find(categoryId) ?? -1);
}
