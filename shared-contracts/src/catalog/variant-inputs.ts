import { array, mixed, object, type InferType, type NumberSchema } from 'yup';
import { decimal, id, pictureUrl, requiredText, text, wholeNumber } from '../api/input-fields';
import { isRecord } from '../api/stale';
import { LIMITS } from '../limits';
import { formatRupees, isWholePaise } from '../money';
import { percentOff } from '../sales/inputs';
import { filterKey } from './filter-key';
import { optionNameFault } from './variant-rules';

function amount(label: string): NumberSchema {
  return decimal(label)
    .moreThan(0, `${label} must be above 0`)
    .max(LIMITS.priceRupees, `${label} must be at most ${formatRupees(LIMITS.priceRupees)}`)
    .test('paise', `${label} can have at most two decimals`, (value) => !value || isWholePaise(value));
}

export const price = amount('Price');
export const sale = object({
  percentOff: percentOff.required('Percent Off is required'),
  regularPrice: amount('Regular Price').required('Regular Price is required'),
})
  .typeError('sale must be an object')
  .nullable()
  .optional()
  .default(undefined)
  .meta({
    description: 'As it was read. While `price` is still that sale price, the regular price is saved.',
  });
export const quantity = wholeNumber('Quantity', 0, LIMITS.stock);
export const expectedQuantity = wholeNumber('Expected Quantity', 0, Number.MAX_SAFE_INTEGER);
/** Null clears it, as does a blank SKU. */
export const mrp = amount('MRP').nullable();
export const sku = text('SKU', LIMITS.skuLength).nullable();

export const weight = wholeNumber('Weight', 1, LIMITS.weightGrams)
  .nullable()
  .meta({ description: 'In grams.' });
const imageUrl = pictureUrl().notRequired().meta({ description: "One of the product's pictures." });

export const optionName = requiredText('Option Name', LIMITS.optionLength).test(
  'usable',
  (name, { createError }) => {
    const message = name && optionNameFault(name);
    return !message || createError({ message: () => message });
  },
);
export const optionValue = requiredText('Option Value', LIMITS.optionLength);

const options = mixed((value): value is Record<string, string> => isRecord(value))
  .defined('Options are required')
  .typeError('Options must be an object, such as {"Size":"M"}')
  .meta({ description: 'Such as {"Size":"M"}. Empty for a plain product.' })
  .test('entries', (value = {}, { createError }) => {
    const entries = Object.entries(value ?? {});
    try {
      if (entries.length > LIMITS.options)
        throw new Error(`A product can have at most ${LIMITS.options} options`);
      const names = entries.map(([name]) => filterKey(optionName.validateSync(name)));
      if (new Set(names).size < names.length) throw new Error('Two options have the same name');
      for (const [, each] of entries) optionValue.validateSync(each);
      return true;
    } catch (error) {
      return createError({ message: () => (error as Error).message });
    }
  });

/** What a stored variant leaves out stays as it is. A new one needs a price and a quantity. */
const variantSchema = object({
  _id: id('Variant'),
  options,
  sku,
  price,
  sale,
  mrp,
  quantity,
  expectedQuantity,
  weight,
  imageUrl,
})
  .typeError('A variant must be an object')
  .required('A variant must be an object');

export const variantsSchema = array(variantSchema)
  .typeError('Variants must be a list')
  .min(1, 'A product needs at least one variant')
  .max(LIMITS.variants, `A product can have at most ${LIMITS.variants} variants`);

export type VariantInput = InferType<typeof variantSchema>;
