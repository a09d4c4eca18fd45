import { array, object, type InferType } from 'yup';
import { count, entity, text } from '../api/reply-fields';

const searchCountSchema = entity('SearchCount', object({ words: text, count }));

export const searchReportSchema = entity(
  'SearchReport',
  object({
    days: count,
    frequent: array(searchCountSchema).defined(),
    /** A search that found only the nearest goods counts here too. */
    foundNothing: array(searchCountSchema).defined(),
  }),
);

export type SearchCount = InferType<typeof searchCountSchema>;
export type SearchReport = InferType<typeof searchReportSchema>;
