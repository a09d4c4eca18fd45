import { object, type InferType } from 'yup';
import { entity, text } from '../api/reply-fields';
import { POLICY_NAMES } from './settings';

/** `text` is Markdown, and `html` is made from it. */
export const policyPageSchema = entity(
  'PolicyPage',
  object({ name: text.oneOf(POLICY_NAMES), title: text, text, html: text }),
);
export type PolicyPage = InferType<typeof policyPageSchema>;
