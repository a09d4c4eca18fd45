import { randomBytes } from 'node:crypto';
import { recordAudit } from '../../core/audit/record-audit';
import type { Db, Row } from '../../platform/database/tables';
import { tokenHash } from '../../platform/database/token-hash';
import { Refusal } from '../../platform/errors/refusal';
import type { Releaser } from '../../platform/http/callers';

export interface TokenRequest {
  bundle: string;
  label: string;
  publishOnly: boolean;
}

/** The token reads `haat_ID_SECRET`. Only its hash is stored, so it cannot be shown again. */
export async function createDeployToken(
  db: Db,
  { bundle, label, publishOnly }: TokenRequest,
): Promise<string> {
  const id = randomBytes(4).toString('hex');
  const token = `haat_${id}_${randomBytes(32).toString('hex')}`;
  await db.transaction().execute(async (trx) => {
    await trx
      .insertInto('deploy_tokens')
      .values({
        id,
        bundle,
        label,
        token_hash: tokenHash(token),
        publish_only: publishOnly ? 1 : 0,
        created_at: Date.now(),
        revoked_at: null,
      })
      .execute();
    await recordAudit(trx, 'haat release token', {
      action: 'token.create',
      subjectId: id,
      summary: `Made the deploy token ${id} for ${bundle}`,
      after: { bundle, label, publishOnly },
    });
  });
  return token;
}

export function listDeployTokens(db: Db): Promise<Row<'deploy_tokens'>[]> {
  return db.selectFrom('deploy_tokens').selectAll().orderBy('bundle').orderBy('created_at').execute();
}

/** Takes the token or its id. False if there is no such token. */
export function revokeDeployToken(db: Db, tokenOrId: string): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const token = await trx
      .selectFrom('deploy_tokens')
      .select(['id', 'bundle', 'revoked_at'])
      .where((eb) => eb.or([eb('id', '=', tokenOrId), eb('token_hash', '=', tokenHash(tokenOrId))]))
      .executeTakeFirst();
    if (token?.revoked_at === null) {
      await trx
        .updateTable('deploy_tokens')
        .set({ revoked_at: Date.now() })
        .where('id', '=', token.id)
        .execute();
      await recordAudit(trx, 'haat release revoke', {
        action: 'token.revoke',
        subjectId: token.id,
        summary: `Revoked the deploy token ${token.id} for ${token.bundle}`,
        before: { revoked: false },
        after: { revoked: true },
      });
    }
    return token !== undefined;
  });
}

export async function releaserByToken(db: Db, token: string): Promise<Releaser> {
  const row = await db
    .selectFrom('deploy_tokens')
    .selectAll()
    .where('token_hash', '=', tokenHash(token))
    .executeTakeFirst();
  if (!row || row.revoked_at !== null) {
    throw new Refusal(401, 'That deploy token is unknown or revoked. Ask the operator for a new one.');
  }
  return {
    actor: `${row.label || 'token'} (${row.id})`,
    bundle: row.bundle,
    publishOnly: row.publish_only === 1,
  };
}

export function requirePermission(releaser: Releaser, bundle: string, intent: 'publish' | 'change'): void {
  if (releaser.bundle !== null && releaser.bundle !== bundle) {
    throw new Refusal(403, `This deploy token serves ${releaser.bundle}, not ${bundle}.`);
  }
  if (releaser.publishOnly && intent === 'change') {
    throw new Refusal(403, 'This deploy token can publish, but cannot change what is live.');
  }
}
