import type { UserName } from '@haat/shared-contracts/entities';
import { searchText } from '../database/search';
import type { Trx } from '../database/tables';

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

function differing(own: object | undefined, other: object | undefined): string | null {
  if (!own) return null;
  const others = new Map(Object.entries(other ?? {}));
  const changed = Object.entries(own).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(others.get(field)),
  );
  return JSON.stringify(Object.fromEntries(changed));
}

/** In the action's own transaction, so the log has all that happened and nothing else. */
export async function recordAudit(trx: Trx, actor: AuditActor, entry: AuditEntry): Promise<void> {
  const { action, subjectId, summary, before, after } = entry;
  const [id, name] = typeof actor === 'string' ? [null, actor] : [actor._id, actor.username];
  await trx
    .insertInto('audit_log')
    .values({
      actor_id: id,
      actor_name: name,
      action,
      subject_id: subjectId,
      summary,
      before_json: differing(before, after),
      after_json: differing(after, before),
      search_text: searchText(name, action, subjectId, summary),
      created_at: Date.now(),
    })
    .execute();
}
