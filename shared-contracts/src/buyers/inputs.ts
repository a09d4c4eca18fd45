import { object, type InferType } from 'yup';
import { requiredText } from '../api/input-fields';

export const noteInputSchema = object({ text: requiredText('Note', 1_000) });
export type NoteInput = InferType<typeof noteInputSchema>;
