import { object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { id, requiredText, text } from './fields';

const name = requiredText('Name', LIMITS.categoryNameLength);

export const categorySchema = object({
  name,
  description: text('Description', LIMITS.categoryDescriptionLength).default(''),
});

export const subCategorySchema = object({
  name,
  description: requiredText('Description', LIMITS.categoryDescriptionLength),
});

/** The form holds the category too; the request has it in its path. */
export const subCategoryFormSchema = subCategorySchema.shape({
  categoryId: id('Category').required('Category is required'),
});

export type CategoryInput = InferType<typeof categorySchema>;
export type SubCategoryInput = InferType<typeof subCategorySchema>;
