import * as calls from '@haat/shared-contracts/audit/calls';
import { listReply } from '../../platform/http/lists';
import { route, type Route } from '../../platform/routing/route';
import { auditList } from './audit-list';

export const auditRoutes: Route[] = [
  route(calls.listAuditRecords, ({ runtime, query }) =>
    listReply('Audit log', query, auditList(runtime.db, query.q)),
  ),
];
