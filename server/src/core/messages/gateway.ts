import type { Gateway, GatewaySettings } from '@haat/shared-contracts/messages/gateway';
import type { Db } from '../../platform/database/tables';
import { sentToday } from './allowances';

export interface StoredGateway {
  settings: GatewaySettings;
  secret: string;
  failure: Gateway['failure'];
}

export async function readGateway(db: Db): Promise<StoredGateway | undefined> {
  const row = await db.selectFrom('message_gateway').selectAll().executeTakeFirst();
  if (!row) return undefined;
  return {
    settings: JSON.parse(row.settings) as GatewaySettings,
    secret: row.secret,
    failure:
      row.failure === null ? null : { reason: row.failure, at: new Date(row.failed_at ?? 0).toISOString() },
  };
}

/** Without the secret. */
export async function showGateway(db: Db, { settings, secret, failure }: StoredGateway): Promise<Gateway> {
  return { settings, hasSecret: secret !== '', sentToday: await sentToday(db), failure };
}

export async function recordFailure(db: Db, reason: string): Promise<void> {
  await db.updateTable('message_gateway').set({ failure: reason, failed_at: Date.now() }).execute();
}

export async function clearFailure(db: Db): Promise<void> {
  await db
    .updateTable('message_gateway')
    .set({ failure: null, failed_at: null })
    .where('failure', 'is not', null)
    .execute();
}
