import { array, object, string, type InferType } from 'yup';
import { rupees, text } from '../api/reply-fields';

const priceFromQuerySchema = object({
  /** Both bounds are inclusive, and null where the query sets none. */
  min: rupees.nullable(),
  max: rupees.nullable(),
  /** As they stand in `q`, with single spaces. Take them out of `q` to remove the filter. */
  words: text,
});

/** How search understood `q`. Each field is set only when it applies. */
export const queryReadingSchema = object({
  correctedQuery: string().meta({
    description: 'Set when misspelt words were corrected: the whole query that was used.',
  }),
  priceFromQuery: priceFromQuerySchema
    .optional()
    .default(undefined)
    .meta({ description: 'Set when some words of q became a price filter.' }),
  droppedWords: array(text).meta({
    description: 'Set when the goods that q names lack some of its words: those left out.',
  }),
});

export type PriceFromQuery = InferType<typeof priceFromQuerySchema>;
export type QueryReading = InferType<typeof queryReadingSchema>;
