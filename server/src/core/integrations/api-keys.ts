import { randomBytes } from 'node:crypto';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { ApiKey } from '@haat/shared-contracts/integrations/integrations';
import type { ApiScope } from '@haat/shared-contracts/integrations/names';
import { newId } from '../../platform/database/ids';
import type { Db } from '../../platform/database/tables';
import { tokenHash } from '../../platform/database/token-hash';
import { notFound, Refusal } from '../../platform/errors/refusal';
import type { Caller } from '../../platform/http/callers';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { recordAudit } from '../audit/record-audit';
import { toUser } from '../users/users';

export const API_KEY_PREFIX = 'haat_key_';

export async function listApiKeys(db: Db): Promise<ApiKey[]> {
  const rows = await db
    .selectFrom('api_keys')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('api_keys')
    .select('username')
    .orderBy('api_keys.seq')
    .execute();
  return rows.map(({ id, label, scopes, user_id, username, created_at, revoked_at }) => ({
    _id: id,
    label,
    scopes: JSON.parse(scopes) as string[],
    createdBy: { _id: user_id, username },
    createdAt: new Date(created_at).toISOString(),
    revoked: revoked_at !== null,
  }));
}

/** Only the key's hash is stored, so it cannot be shown again. */
export function createApiKey(
  db: Db,
  maker: Caller,
  { label, scopes }: { label: string; scopes: ApiScope[] },
): Promise<{ _id: string; secret: string }> {
  const [id, secret] = [newId(), API_KEY_PREFIX + randomBytes(32).toString('base64url')];
  return db.transaction().execute(async (trx) => {
    await trx
      .insertInto('api_keys')
      .values({
        id,
        label,
        token_hash: tokenHash(secret),
        scopes: JSON.stringify([...new Set(scopes)]),
        user_id: maker._id,
        created_at: Date.now(),
        revoked_at: null,
      })
      .execute();
    await recordAudit(trx, maker, {
      action: 'key.create',
      subjectId: id,
      summary: `Made the API key ${label}`,
      after: { label, scopes },
    });
    return { _id: id, secret };
  });
}

export function revokeApiKey(db: Db, actor: Caller, id: string, basedOn?: BasedOn): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const key = (await listApiKeys(trx)).find(({ _id }) => _id === id);
    if (!key) throw notFound('key');
    requireUnchanged(basedOn, key, 'key');
    await trx.updateTable('api_keys').set({ revoked_at: Date.now() }).where('id', '=', id).execute();
    await recordAudit(trx, actor, {
      action: 'key.revoke',
      subjectId: id,
      summary: `Revoked the API key ${key.label}`,
    });
  });
}

/** A key must not outlive its maker's role, or come back with it. */
export async function revokeKeysOf(db: Db, userId: string): Promise<void> {
  await db
    .updateTable('api_keys')
    .set({ revoked_at: Date.now() })
    .where('user_id', '=', userId)
    .where('revoked_at', 'is', null)
    .execute();
}

/** A key acts for the super admin who made it. The audit log names the key. */
export async function callerByApiKey(db: Db, key: string, scope: ApiScope | undefined): Promise<Caller> {
  const row = await db
    .selectFrom('api_keys')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('users')
    .select(['label', 'scopes'])
    .where('token_hash', '=', tokenHash(key))
    .where('revoked_at', 'is', null)
    .executeTakeFirst();
  if (!row) throw new Refusal(401, 'That API key is unknown or revoked');
  if (!scope) throw new Refusal(403, 'No API key may make this call');
  if (!(JSON.parse(row.scopes) as string[]).includes(scope))
    throw new Refusal(403, `This API key lacks the scope ${scope}`);
  return { ...toUser(row), username: `API key ${row.label}` };
}
