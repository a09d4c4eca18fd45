import { object, type InferType } from 'yup';
import { id, requiredText, text } from '../api/input-fields';
import { LIMITS } from '../limits';
import { taxRuleInputSchema } from '../tax/inputs';

const name = requiredText('Name', LIMITS.categoryNameLength);

export const categoryInputSchema = object({
  name,
  description: text('Description', LIMITS.categoryDescriptionLength).default(''),
});

export const subCategoryInputSchema = object({
  name,
  description: requiredText('Description', LIMITS.categoryDescriptionLength),
});

/** The form holds the category too; the request has it in its path. */
export const subCategoryFormSchema = subCategoryInputSchema.shape({
  categoryId: id('Category').required('Category is required'),
});

/** Fields left out stay as they are. */
export const categoryChangeSchema = object({
  name: text('Name', LIMITS.categoryNameLength).min(1, 'Name is required'),
  description: text('Description', LIMITS.categoryDescriptionLength),
});

export const subCategoryChangeSchema = categoryChangeSchema.shape({
  description: text('Description', LIMITS.categoryDescriptionLength).min(1, 'Description is required'),
  tax: taxRuleInputSchema.optional().default(undefined),
});

export type CategoryChange = InferType<typeof categoryChangeSchema>;
export type SubCategoryChange = InferType<typeof subCategoryChangeSchema>;
export type CategoryInput = InferType<typeof categoryInputSchema>;
export type SubCategoryInput = InferType<typeof subCategoryInputSchema>;
