import { array, object, type InferType } from 'yup';
import { entity, id, named, percent, pictured, text } from '../api/reply-fields';

const day = text.meta({ description: 'YYYY-MM-DD, in India. That day is included.' });

const SALE_STATES = ['scheduled', 'running', 'ended'] as const;

/** What a shopper is told of a sale. */
export const saleTerms = { title: text, percentOff: percent, startsOn: day, endsOn: day };

/** It covers one of a category, a sub-category, a collection or a list of products. */
export const saleSchema = entity(
  'Sale',
  object({
    _id: id,
    ...saleTerms,
    state: text.oneOf(SALE_STATES),
    category: object(named).defined().nullable(),
    subCategory: object(named).defined().nullable(),
    collection: object(named).defined().nullable(),
    products: array(object(pictured)).defined(),
  }),
);

export type Sale = InferType<typeof saleSchema>;
export type SaleTerms = Pick<Sale, keyof typeof saleTerms>;
