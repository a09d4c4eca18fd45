import { ID_PATTERN } from '@haat/shared-contracts/api/ids';
import type { UserName } from '@haat/shared-contracts/users/user';
import { searchText } from '../../platform/database/search';
import type { Row, Trx } from '../../platform/database/tables';

/** A user, or the name of a command or a deploy token. */
export type AuditActor = UserName | string;

export interface AuditEntry {
  /** The kind of thing, then what was done to it, such as `product.edit`. */
  action: `${string}.${string}`;
  subjectId: string;
  /** One line for people, such as 'Edited Steel Kettle'. */
  summary: string;
  /** Where both are given, only the fields that differ are kept. */
  before?: object;
  after?: object;
}

function changedFieldsJson(own: object | undefined, other: object | undefined): string | null {
  if (!own) return null;
  const others = new Map(Object.entries(other ?? {}));
  const changed = Object.entries(own).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(others.get(field)),
  );
  return JSON.stringify(Object.fromEntries(changed));
}

export function actorName(actor: AuditActor): string {
  return typeof actor === 'string' ? actor : actor.username;
}

/** Leaves out a subject that is an id, because `matchesSearch` matches ids separately. */
export function entrySearchText(
  row: Pick<Row<'audit_log'>, 'actor_name' | 'action' | 'subject_id' | 'summary'>,
): string {
  return searchText(
    row.actor_name,
    row.action,
    row.summary,
    ID_PATTERN.test(row.subject_id) ? '' : row.subject_id,
  );
}

/** Call it in the action's own transaction, so that the entry is saved if and only if the action is. */
export async function recordAudit(trx: Trx, actor: AuditActor, entry: AuditEntry): Promise<void> {
  const { action, subjectId, summary, before, after } = entry;
  const words = { actor_name: actorName(actor), action, subject_id: subjectId, summary };
  await trx
    .insertInto('audit_log')
    .values({
      ...words,
      actor_id: typeof actor === 'string' ? null : actor._id,
      before_json: changedFieldsJson(before, after),
      after_json: changedFieldsJson(after, before),
      search_text: entrySearchText(words),
      created_at: Date.now(),
    })
    .execute();
}
