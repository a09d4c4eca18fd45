import { array, object, type InferType } from 'yup';
import { entity, text } from '../api/reply-fields';

/** The words or phrases of a group all find each other. */
export const synonymsSchema = entity('Synonyms', object({ groups: array(array(text).defined()).defined() }));

export type Synonyms = InferType<typeof synonymsSchema>;
