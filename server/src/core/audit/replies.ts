import { entity, id, instant, text } from '@haat/shared-contracts/api/reply-fields';
import type { AuditRecord } from '@haat/shared-contracts/audit/audit-entry';
import { array, mixed, object } from 'yup';

const fields = mixed<Record<string, unknown>>().defined().nullable();

export const auditReply = array(
  entity<AuditRecord>(
    'AuditRecord',
    object({
      _id: text,
      actorId: id.nullable(),
      actorName: text,
      action: text,
      subjectId: text,
      summary: text,
      before: fields,
      after: fields,
      createdAt: instant,
    }),
  ),
).defined();
