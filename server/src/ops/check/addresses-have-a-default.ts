import { sql } from 'kysely';
import type { CheckContext } from './rule';

export async function addressesHaveADefault({ db }: CheckContext): Promise<string[]> {
  const rows = await db
    .selectFrom('addresses')
    .select('user_id')
    .groupBy('user_id')
    .having(sql<boolean>`max(is_default) = 0`)
    .orderBy('user_id')
    .execute();
  return rows.map(({ user_id }) => `User ${user_id} has addresses, but none is the default.`);
}
