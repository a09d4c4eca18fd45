import { object, type InferType } from 'yup';
import { entity, text } from '../api/reply-fields';
import { POLICY_NAMES } from './settings';

/** `text` is plain, with a blank line between paragraphs. */
export const policyPageSchema = entity(
  'PolicyPage',
  object({ name: text.oneOf(POLICY_NAMES), title: text, text }),
);
export type PolicyPage = InferType<typeof policyPageSchema>;
