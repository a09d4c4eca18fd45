import { object, type InferType } from 'yup';
import { entity, flag, instant, text } from '../api/reply-fields';

const failure = object({ at: instant, cause: text })
  .nullable()
  .defined()
  .meta({ description: 'Null unless the last attempt went wrong.' });

export const shopHealthSchema = entity(
  'ShopHealth',
  object({
    backup: object({
      /** False with HAAT_BACKUPS=off. */
      automatic: flag,
      place: text.oneOf(['data-folder', 's3'] as const),
      lastAt: instant.nullable(),
      /** In the past while a backup is running, late or failing. */
      dueAt: instant,
      failure,
    }).defined(),
    mail: object({ failure }).defined(),
    /** To mobiles, through the gateway. */
    messages: object({ failure }).defined(),
  }),
);
export type ShopHealth = InferType<typeof shopHealthSchema>;
export type Failure = InferType<typeof failure>;
