import { sql } from 'kysely';
import { OperatorError } from '../errors/operator-error';
import type { Db } from './tables';

const OLDEST_MAJOR = 13;

export async function refuseOldPostgres(db: Db): Promise<void> {
  const { setting } = await db
    .selectNoFrom(sql<string>`current_setting('server_version')`.as('setting'))
    .executeTakeFirstOrThrow();
  // Such as `12.18 (Debian 12.18-1)`.
  const [version = ''] = setting.split(' ');
  if (parseInt(version, 10) < OLDEST_MAJOR) {
    throw new OperatorError(
      `The database is PostgreSQL ${version}, and Haat needs ${OLDEST_MAJOR} or later, so upgrade PostgreSQL first.`,
    );
  }
}
