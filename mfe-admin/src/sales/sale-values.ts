/** The sale form's schema, and the conversions between its values and the API's. */

import { trimmedText } from '@haat/shared-contracts/api/input-fields';
import { saleTermsSchema, type SaleInput } from '@haat/shared-contracts/sales/inputs';
import type { Sale } from '@haat/shared-contracts/sales/sale';
import type { InferType, StringSchema } from 'yup';
import { pickedProducts } from '../collections/product-picker';
import { today } from '../india-dates';

export const SCOPES = [
  { _id: 'categoryId', name: 'A category' },
  { _id: 'subCategoryId', name: 'A sub-category' },
  { _id: 'collectionId', name: 'A collection' },
  { _id: 'products', name: 'Chosen products' },
];

function requiredInScope(scope: string, label: string): StringSchema<string | undefined, object, '', 'd'> {
  return trimmedText(label)
    .default('')
    .when('scope', { is: scope, then: (field) => field.required(`${label} is required`) });
}

export const saleFormSchema = saleTermsSchema.shape({
  scope: trimmedText('Applies To').required('Choose what the sale applies to'),
  categoryId: requiredInScope('categoryId', 'Category'),
  subCategoryId: requiredInScope('subCategoryId', 'Sub Category'),
  collectionId: requiredInScope('collectionId', 'Collection'),
  products: pickedProducts.when('scope', {
    is: 'products',
    then: (list) => list.min(1, 'Pick at least one product'),
  }),
});

export function inputOf({ scope, products, ...fields }: InferType<typeof saleFormSchema>): SaleInput {
  const chosen = (field: 'categoryId' | 'subCategoryId' | 'collectionId'): string =>
    (scope === field && fields[field]) || '';
  return {
    ...fields,
    categoryId: chosen('categoryId'),
    subCategoryId: chosen('subCategoryId'),
    collectionId: chosen('collectionId'),
    productIds: scope === 'products' ? products.map(({ _id }) => _id) : [],
  };
}

export function valuesOf(sale: Sale | undefined): Record<string, string | Sale['products']> {
  const goods: Record<string, string | Sale['products']> = {
    categoryId: sale?.category?._id ?? '',
    subCategoryId: sale?.subCategory?._id ?? '',
    collectionId: sale?.collection?._id ?? '',
    products: sale?.products ?? [],
  };
  return {
    title: sale?.title ?? '',
    percentOff: String(sale?.percentOff ?? ''),
    startsOn: sale?.startsOn ?? today(),
    endsOn: sale?.endsOn ?? '',
    scope: SCOPES.find(({ _id }) => goods[_id]?.length)?._id ?? '',
    ...goods,
  };
}
