import { sql, type RawBuilder } from 'kysely';

const MARK = '/* with the next */';

/** Ends raw SQL that is sent as `sendWithNext` would send it. */
export const WITH_NEXT = sql.raw(MARK);

interface Write {
  modifyEnd(modifier: RawBuilder<unknown>): { execute(): Promise<unknown> };
}

/**
 * For a write whose result nobody reads. In a transaction on PostgreSQL it shares a round trip with the next statement,
 * and runs before it. If it fails, that statement or the commit throws its error. Anywhere else it runs at once.
 */
export async function sendWithNext(write: Write): Promise<void> {
  await write.modifyEnd(WITH_NEXT).execute();
}

export function goesWithNext(statement: string): boolean {
  return statement.endsWith(MARK);
}
