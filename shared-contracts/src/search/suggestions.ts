import { array, object, type InferType } from 'yup';
import { entity, flag, named, pictured, text } from '../api/reply-fields';
import { variantSchema } from '../catalog/product';

const category = object(named).defined();
/** The price as the product's card shows it. `from` says that other variants cost more. */
const offer = object({ variant: variantSchema, from: flag }).defined();

export const suggestionsSchema = entity(
  'Suggestions',
  object({
    /** Whole queries. */
    completions: array(text).defined(),
    subCategories: array(object({ ...named, category })).defined(),
    brands: array(text).defined(),
    products: array(object({ ...pictured, handle: text, brand: text, offer, category })).defined(),
  }),
);

export type Suggestions = InferType<typeof suggestionsSchema>;
