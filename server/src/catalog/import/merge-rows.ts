import { byDetailKey } from '@haat/shared-contracts/catalog/detail-fields';
import type { SheetField } from '@haat/shared-contracts/imports/columns';
import type { Findings } from './findings';
import { nameKey } from './sheets/name-key';
import type { SheetProduct } from './sheets/sheet-products';

const TEXTS = ['handle', 'title', 'brand', 'description', 'category', 'subCategory'] as const;

function isSame(field: SheetField, own: unknown, other: unknown): boolean {
  return own === other || (field === 'brand' && nameKey(String(own)) === nameKey(String(other)));
}

/** A price list names each size by its SKU alone, so several of a sheet's products can match one stored product. */
export function mergeRows(first: SheetProduct, next: SheetProduct, findings: Findings): SheetProduct {
  function agreed<Value>(field: SheetField, own: Value, other: Value): Value {
    if (own !== undefined && other !== undefined && !isSame(field, own, other)) {
      findings.problem(
        next.row,
        field,
        `This differs from row ${first.row}, which is the same product in the shop. Make them alike, or leave one blank`,
      );
    }
    return own === undefined ? other : own;
  }

  const { details, tax } = first;
  const merged: SheetProduct = {
    ...first,
    images: (first.images ?? next.images) && [...new Set([...(first.images ?? []), ...(next.images ?? [])])],
    clearImages: first.clearImages ?? next.clearImages,
    draft: agreed('status', first.draft, next.draft),
    details: byDetailKey(({ key }) => agreed(key, details?.[key], next.details?.[key])),
    tax: {
      hsn: agreed('hsn', tax?.hsn, next.tax?.hsn),
      rate: agreed('taxRate', tax?.rate, next.tax?.rate),
      stepAbove: agreed('stepAbove', tax?.stepAbove, next.tax?.stepAbove),
      stepRate: agreed('stepRate', tax?.stepRate, next.tax?.stepRate),
    },
    variants: [...first.variants, ...next.variants],
  };
  for (const field of TEXTS) merged[field] = agreed(field, first[field], next[field]);
  return merged;
}
