import type { User } from '@haat/shared-contracts/users/user';
import type { Trx } from '../../platform/database/tables';
import { entrySearchText } from './record-audit';

/** Fields that identify a person or their address. They are removed at any depth of an entry. */
const PERSONAL_FIELDS = new Set([
  ...['username', 'email', 'name', 'mobile', 'refundReference'],
  ...['flat', 'landmark', 'street', 'city', 'state', 'country', 'pinCode'],
]);

function withoutPersonalFields(json: string | null): string | null {
  if (json === null) return null;
  return JSON.stringify(JSON.parse(json), (field, value: unknown) =>
    PERSONAL_FIELDS.has(field) ? '(removed)' : value,
  );
}

/** Replaces whole words only, since a name such as 'Lock' is also part of other words. */
function withoutName(summary: string, name: string): string {
  return summary.replaceAll(name, (found, at: number) =>
    /\p{L}/u.test(summary.charAt(at - 1) + summary.charAt(at + name.length)) ? found : 'a deleted user',
  );
}

/**
 * Removes a user's personal data from the entries about them and their orders.
 * An admin's name stays on their own actions, or deleting an account would hide who did them.
 */
export async function forgetUser(trx: Trx, user: User): Promise<void> {
  const theirOrders = trx.selectFrom('orders').select('id').where('buyer_id', '=', user._id);
  const entries = trx.selectFrom('audit_log').selectAll();
  const rows = await entries
    .where('subject_id', '=', user._id)
    .unionAll(entries.where('subject_id', 'in', theirOrders))
    .execute();
  for (const row of rows) {
    const summary = row.subject_id === user._id ? withoutName(row.summary, user.username) : row.summary;
    await trx
      .updateTable('audit_log')
      .set({
        summary,
        before_json: withoutPersonalFields(row.before_json),
        after_json: withoutPersonalFields(row.after_json),
        search_text: entrySearchText({ ...row, summary }),
      })
      .where('seq', '=', row.seq)
      .execute();
  }
}
