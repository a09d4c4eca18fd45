import { mixed, object, type InferType } from 'yup';
import { entity, id, instant, text } from '../api/reply-fields';

const values = mixed<Record<string, unknown>>().defined().nullable();

/** One thing that an admin, a command or a deploy token did. */
export const auditRecordSchema = entity(
  'AuditRecord',
  object({
    /** Its position in the log, as digits. */
    _id: text,
    /** Null for a command or a deploy token. */
    actorId: id.nullable(),
    actorName: text,
    /** The kind of thing, then what was done to it, such as `product.edit`. */
    action: text,
    subjectId: text,
    summary: text,
    /** If both `before` and `after` are set, they hold only the fields that changed. */
    before: values,
    after: values,
    createdAt: instant,
  }),
);
export type AuditRecord = InferType<typeof auditRecordSchema>;
