import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Delivery } from '@haat/shared-contracts/integrations/integrations';
import { countOf } from '../../platform/database/count';
import { newestFirst } from '../../platform/database/newest-first';
import type { Db, Row } from '../../platform/database/tables';
import { notFound } from '../../platform/errors/refusal';
import type { List } from '../../platform/http/lists';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { recordAudit, type AuditActor } from '../audit/record-audit';

type LogRow = Row<'webhook_outbox'> & { url: string };

function toDelivery({
  id,
  url,
  event,
  body,
  created_at,
  due_at,
  delivered_at,
  tries,
  outcome,
}: LogRow): Delivery {
  const ended = delivered_at === null ? 'failed' : 'delivered';
  return {
    _id: id,
    url,
    event,
    body,
    state: due_at === null ? ended : 'waiting',
    tries,
    outcome,
    createdAt: new Date(created_at).toISOString(),
    nextTryAt: due_at === null ? null : new Date(due_at).toISOString(),
  };
}

export function deliveryList(db: Db): List<LogRow, Delivery> {
  const log = db.selectFrom('webhook_outbox').innerJoin('webhooks', 'webhooks.id', 'webhook_id');
  return {
    order: 'newest',
    count: () => countOf(log),
    rows: newestFirst(log.selectAll('webhook_outbox').select('url'), 'webhook_outbox.seq'),
    present: (rows) => rows.map(toDelivery),
  };
}

export function resendDelivery(db: Db, actor: AuditActor, id: string, basedOn?: BasedOn): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const row = await trx
      .selectFrom('webhook_outbox')
      .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
      .selectAll('webhook_outbox')
      .select('url')
      .where('webhook_outbox.id', '=', id)
      .executeTakeFirst();
    if (!row) throw notFound('message');
    requireUnchanged(basedOn, toDelivery(row), 'message');
    await trx.updateTable('webhook_outbox').set({ due_at: Date.now() }).where('id', '=', id).execute();
    await recordAudit(trx, actor, {
      action: 'webhook.resend',
      subjectId: id,
      summary: `Sent ${row.event} to ${new URL(row.url).host} again`,
    });
  });
}
