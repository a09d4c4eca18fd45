import { randomBytes } from 'node:crypto';
import type { Db, Row } from '../database/tables';
import { tokenHash } from '../database/token-hash';
import { Refusal } from '../http/refusal';

/** Who may release: a team through its token, or a super admin. */
export interface Releaser {
  /** How the history names them. */
  actor: string;
  /** The one bundle that a token serves. Null for a super admin. */
  bundle: string | null;
  publishOnly: boolean;
}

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
  await db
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
  return token;
}

export function listDeployTokens(db: Db): Promise<Row<'deploy_tokens'>[]> {
  return db.selectFrom('deploy_tokens').selectAll().orderBy('bundle').orderBy('created_at').execute();
}

/** Takes the token or its id. False if there is no such token. */
export async function revokeDeployToken(db: Db, tokenOrId: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('deploy_tokens')
    .set((eb) => ({ revoked_at: eb.fn.coalesce('revoked_at', eb.val(Date.now())) }))
    .where((eb) => eb.or([eb('id', '=', tokenOrId), eb('token_hash', '=', tokenHash(tokenOrId))]))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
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

export function allow(releaser: Releaser, bundle: string, intent: 'publish' | 'change'): void {
  if (releaser.bundle !== null && releaser.bundle !== bundle) {
    throw new Refusal(403, `This deploy token serves ${releaser.bundle}, not ${bundle}.`);
  }
  if (releaser.publishOnly && intent === 'change') {
    throw new Refusal(403, 'This deploy token can publish, but cannot change what is live.');
  }
}
