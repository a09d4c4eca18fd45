/** Users as a super admin sees them. */

import type { ManagedUser, User } from '@haat/shared-contracts/users/user';
import { countOf } from '../../platform/database/count';
import { newestFirst } from '../../platform/database/newest-first';
import { matchesSearch } from '../../platform/database/search';
import type { Db, Row } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';
import { usersWithTwoStep } from './two-step/two-step-logins';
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

/** Looks up those users' blocks and two-step logins, and returns the function that adds them to each. */
async function detailsOf(db: Db, userIds: string[]): Promise<(user: User) => ManagedUser> {
  const blocked = await blockedAmong(db, userIds);
  const twoStep = await usersWithTwoStep(db, userIds);
  return (user) => ({
    ...user,
    blocked: blocked.has(user._id),
    ...(twoStep.has(user._id) && { twoStep: true }),
  });
}

export async function getManagedUser(db: Db, id: string): Promise<ManagedUser> {
  const withDetails = await detailsOf(db, [id]);
  return withDetails(await getUser(db, id));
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
      const withDetails = await detailsOf(
        db,
        rows.map(({ id }) => id),
      );
      return rows.map(toUser).map(withDetails);
    },
  };
}
