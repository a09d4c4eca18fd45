import { object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { formatRupees, isWholePaise } from '../money';
import { decimal, id, pictureUrl, requiredText, wholeNumber } from './fields';

export const productSchema = object({
  categoryId: id('Category').required('Category is required'),
  subCategoryId: id('Sub Category').required('Sub Category is required'),
  title: requiredText('Product Name', LIMITS.titleLength),
  description: requiredText('Description', LIMITS.descriptionLength),
  imageUrl: pictureUrl(),
  brand: requiredText('Brand', LIMITS.brandLength),
  price: decimal('Price')
    .required('Price is required')
    .moreThan(0, 'Price must be above 0')
    .max(LIMITS.priceRupees, `Price must be at most ${formatRupees(LIMITS.priceRupees)}`)
    .test('paise', 'Price can have at most two decimals', (value) => !value || isWholePaise(value)),
  quantity: wholeNumber('Quantity', 0, LIMITS.stock).required('Quantity is required'),
});

export type ProductInput = InferType<typeof productSchema>;

/** Fields left out stay as they are. `expectedQuantity` is the stock that the editor last saw. */
export const productChangeSchema = productSchema
  .partial()
  .shape({ expectedQuantity: wholeNumber('Expected Quantity', 0, Number.MAX_SAFE_INTEGER) })
  .test('not-blank', (change, { createError }) => {
    // `partial` lets a field be absent, and with it blank.
    const blank = Object.entries(change).find(([, value]) => value === '');
    if (!blank) return true;
    const { label } = productSchema.fields[blank[0] as keyof ProductInput].describe() as { label: string };
    return createError({ path: blank[0], message: `${label} is required` });
  });

export type ProductChange = InferType<typeof productChangeSchema>;
