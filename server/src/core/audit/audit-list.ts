import type { AuditRecord } from '@haat/shared-contracts/audit/audit-entry';
import { countOf } from '../../platform/database/count';
import { newestFirst } from '../../platform/database/newest-first';
import { matchesSearch } from '../../platform/database/search';
import type { Db, Row } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';

function fieldsOf(json: string | null): AuditRecord['before'] {
  return json === null ? null : (JSON.parse(json) as Record<string, unknown>);
}

function toRecord(row: Row<'audit_log'>): AuditRecord {
  return {
    _id: String(row.seq),
    actorId: row.actor_id,
    actorName: row.actor_name,
    action: row.action,
    subjectId: row.subject_id,
    summary: row.summary,
    before: fieldsOf(row.before_json),
    after: fieldsOf(row.after_json),
    createdAt: new Date(row.created_at).toISOString(),
  };
}

export function auditList(db: Db, search?: string): List<Row<'audit_log'>, AuditRecord> {
  // `matchesSearch` looks at an `id` column, and people search by the subject's id.
  const entries = db.selectFrom('audit_log').selectAll().select('subject_id as id').as('audit_log');
  const matching = db.selectFrom(entries).where(matchesSearch('audit_log', search));
  return {
    order: 'newest',
    count: () => countOf(matching),
    rows: newestFirst(matching.selectAll()),
    present: (rows) => rows.map(toRecord),
  };
}
