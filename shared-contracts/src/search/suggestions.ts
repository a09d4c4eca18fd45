import { array, object, type InferType } from 'yup';
import { entity, named, pictured, rupees, text } from '../api/reply-fields';

const category = object(named).defined();

export const suggestionsSchema = entity(
  'Suggestions',
  object({
    /** Whole queries. */
    completions: array(text).defined(),
    subCategories: array(object({ ...named, category })).defined(),
    brands: array(text).defined(),
    products: array(object({ ...pictured, brand: text, price: rupees, category })).defined(),
  }),
);

export type Suggestions = InferType<typeof suggestionsSchema>;
