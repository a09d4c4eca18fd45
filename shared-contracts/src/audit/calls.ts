import { array } from 'yup';
import { defineCall } from '../api/call';
import { listQuerySchema } from '../api/list';
import { auditRecordSchema } from './audit-entry';

export const listAuditRecords = defineCall({
  method: 'GET',
  path: '/api/audit',
  access: 'super-admin',
  summary: 'Lists what admins have done, newest first',
  reply: array(auditRecordSchema).defined(),
  query: listQuerySchema,
});
