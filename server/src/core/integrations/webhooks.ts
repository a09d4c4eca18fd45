import { randomBytes } from 'node:crypto';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Webhook } from '@haat/shared-contracts/integrations/integrations';
import type { WebhookEvent } from '@haat/shared-contracts/integrations/names';
import { newId } from '../../platform/database/ids';
import type { Db, Row } from '../../platform/database/tables';
import { notFound } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { recordAudit, type AuditActor } from '../audit/record-audit';
import { requireAddable } from './require-addable';

export const SECRET_PREFIX = 'whsec_';

function toWebhook({ id, url, events, created_at }: Row<'webhooks'>): Webhook {
  return {
    _id: id,
    url,
    events: JSON.parse(events) as string[],
    createdAt: new Date(created_at).toISOString(),
  };
}

export async function listWebhooks(db: Db): Promise<Webhook[]> {
  return (await db.selectFrom('webhooks').selectAll().orderBy('seq').execute()).map(toWebhook);
}

/** The audit log gets only the host, since the rest of such a URL is often a secret. */
export function createWebhook(
  db: Db,
  actor: AuditActor,
  { url, events }: { url: string; events: WebhookEvent[] },
): Promise<{ _id: string; secret: string }> {
  const [id, secret] = [newId(), SECRET_PREFIX + randomBytes(32).toString('base64')];
  return db.transaction().execute(async (trx) => {
    await requireAddable(trx, 'webhooks', url);
    await trx
      .insertInto('webhooks')
      .values({ id, url, events: JSON.stringify([...new Set(events)]), secret, created_at: Date.now() })
      .execute();
    await recordAudit(trx, actor, {
      action: 'webhook.create',
      subjectId: id,
      summary: `Added a webhook to ${new URL(url).host}`,
      after: { events },
    });
    return { _id: id, secret };
  });
}

export function deleteWebhook(db: Db, actor: AuditActor, id: string, basedOn?: BasedOn): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const row = await trx.deleteFrom('webhooks').where('id', '=', id).returningAll().executeTakeFirst();
    if (!row) throw notFound('webhook');
    requireUnchanged(basedOn, toWebhook(row), 'webhook');
    await trx.deleteFrom('webhook_outbox').where('webhook_id', '=', id).execute();
    await recordAudit(trx, actor, {
      action: 'webhook.delete',
      subjectId: id,
      summary: `Removed the webhook to ${new URL(row.url).host}`,
    });
  });
}
