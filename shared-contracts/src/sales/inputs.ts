import { array, object, type InferType } from 'yup';
import { date, id, requiredText, wholeNumber } from '../api/input-fields';

export const SALE_LIMITS = { sales: 200, titleLength: 24, percentOff: 90, products: 250 } as const;

export const percentOff = wholeNumber('Percent Off', 1, SALE_LIMITS.percentOff);

export const saleTermsSchema = object({
  title: requiredText('Name', SALE_LIMITS.titleLength).meta({ description: 'Shoppers see it as the badge.' }),
  percentOff: percentOff.required('Percent Off is required'),
  startsOn: date('First Day').required('First Day is required'),
  endsOn: date('Last Day')
    .required('Last Day is required')
    .test('in-order', 'Last Day cannot be before First Day', (endsOn, { parent }) => {
      const { startsOn } = parent as { startsOn?: unknown };
      return !endsOn || typeof startsOn !== 'string' || startsOn <= endsOn;
    }),
});

/** Exactly one of the four ways to choose goods must be given. */
export const saleInputSchema = saleTermsSchema.shape({
  categoryId: id('Category').default(''),
  subCategoryId: id('Sub Category').default(''),
  collectionId: id('Collection').default(''),
  productIds: array(id('Product').required('Product is required'))
    .typeError('productIds must be a list')
    .max(SALE_LIMITS.products, `At most ${SALE_LIMITS.products} products can be picked by hand`)
    .default([]),
});

export type SaleInput = InferType<typeof saleInputSchema>;
