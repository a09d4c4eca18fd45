import { randomBytes } from 'node:crypto';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Service } from '@haat/shared-contracts/integrations/integrations';
import { newId } from '../../platform/database/ids';
import type { Db, Row } from '../../platform/database/tables';
import { notFound, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { recordAudit, type AuditActor } from '../audit/record-audit';
import { requireAddable } from './require-addable';

function toService({ id, name, url, created_at }: Row<'services'>): Service {
  return { _id: id, name, url, createdAt: new Date(created_at).toISOString() };
}

export async function listServices(db: Db): Promise<Service[]> {
  return (await db.selectFrom('services').selectAll().orderBy('seq').execute()).map(toService);
}

export function createService(
  db: Db,
  actor: AuditActor,
  { name, url }: { name: string; url: string },
): Promise<{ _id: string; secret: string }> {
  const [id, secret] = [newId(), `haat_service_${randomBytes(32).toString('base64url')}`];
  return db.transaction().execute(async (trx) => {
    await requireAddable(trx, 'services', url);
    const added = await trx
      .insertInto('services')
      .values({ id, name, url, secret, created_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) throw new Refusal(409, `There is already a service named ${name}`);
    await recordAudit(trx, actor, {
      action: 'service.create',
      subjectId: id,
      summary: `Registered the service ${name}`,
      after: { name, url },
    });
    return { _id: id, secret };
  });
}

export function deleteService(db: Db, actor: AuditActor, id: string, basedOn?: BasedOn): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const row = await trx.deleteFrom('services').where('id', '=', id).returningAll().executeTakeFirst();
    if (!row) throw notFound('service');
    requireUnchanged(basedOn, toService(row), 'service');
    const { name, url } = row;
    await recordAudit(trx, actor, {
      action: 'service.delete',
      subjectId: id,
      summary: `Removed the service ${name}`,
      before: { name, url },
    });
  });
}
