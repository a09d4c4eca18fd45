/** Users as a super admin sees them. */

import type { ManagedUser } from '@haat/shared-contracts/users/user';
import { countOf } from '../../platform/database/count';
import { newestFirst } from '../../platform/database/newest-first';
import { matchesSearch } from '../../platform/database/search';
import type { Db, Row } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';
import { getUser, toUser } from './users';

async function blockedAmong(db: Db, userIds: string[]): Promise<Set<string>> {
  if (userIds.length === 0) return new Set();
  const blocks = await db
    .selectFrom('buyer_blocks')
    .select('buyer_id')
    .where('buyer_id', 'in', userIds)
    .execute();
  return new Set(blocks.map(({ buyer_id }) => buyer_id));
}

export async function getManagedUser(db: Db, id: string): Promise<ManagedUser> {
  return { ...(await getUser(db, id)), blocked: (await blockedAmong(db, [id])).has(id) };
}

export function userList(db: Db, search?: string): List<Row<'users'>, ManagedUser> {
  const matching = db
    .selectFrom('users')
    .where('deleted_at', 'is', null)
    .where('guest_mobile', 'is', null)
    .where(matchesSearch('users', search));
  return {
    order: 'newest',
    count: () => countOf(matching),
    rows: newestFirst(matching.selectAll()),
    async present(rows) {
      const blocked = await blockedAmong(
        db,
        rows.map(({ id }) => id),
      );
      return rows.map((row) => ({ ...toUser(row), blocked: blocked.has(row.id) }));
    },
  };
}
