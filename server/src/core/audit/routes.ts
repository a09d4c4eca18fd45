import { listQuerySchema } from '@haat/shared-contracts/api/list';
import { listReply } from '../../platform/http/lists';
import { route, type Route } from '../../platform/routing/route';
import { auditList } from './audit-list';
import { auditReply } from './replies';

export const auditRoutes: Route[] = [
  route(
    {
      method: 'GET',
      path: '/api/audit',
      access: 'super-admin',
      summary: 'Lists what admins have done, newest first',
      reply: auditReply,
      query: listQuerySchema,
    },
    ({ runtime, query }) => listReply('Audit log', query, auditList(runtime.db, query.q)),
  ),
];
