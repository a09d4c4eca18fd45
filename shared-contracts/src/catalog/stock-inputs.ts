import { array, object, type InferType } from 'yup';
import { id, trimmedText, wholeNumber } from '../api/input-fields';
import { LIMITS } from '../limits';

export const unplacedStockQuerySchema = object({
  productIds: trimmedText('productIds').matches(
    /^[0-9a-f]{24}(,[0-9a-f]{24})*$/,
    'productIds must be ids, separated by commas',
  ),
});

export const pieceCount = wholeNumber('Count', 0, LIMITS.stock);

const move = object({
  variant: id('Variant').required('Variant is required'),
  count: pieceCount.required('Count is required'),
})
  .typeError('A move must be an object')
  .required('A move must be an object');

/** Pieces that are neither moved nor written off go on waiting. */
export const placementSchema = object({
  moves: array(move)
    .typeError('moves must be a list')
    .max(LIMITS.variants, `moves can have at most ${LIMITS.variants} entries`)
    .default([]),
  writeOff: wholeNumber('Write Off', 0, LIMITS.stock).default(0),
});

export type Placement = InferType<typeof placementSchema>;
