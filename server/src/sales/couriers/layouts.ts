import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Layout } from '@haat/shared-contracts/couriers/couriers';
import type { LayoutInput } from '@haat/shared-contracts/couriers/inputs';
import { COURIER_LIMITS } from '@haat/shared-contracts/couriers/sheet-columns';
import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import { newId } from '../../platform/database/ids';
import type { Db } from '../../platform/database/tables';
import { invalid, notFound, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { BUILT_IN_LAYOUTS } from './built-in-layouts';

const LOCK = 'courier-layouts';

/** The built-in ones, each with the merchant's changes, and then those that were added. */
export async function listLayouts(db: Db): Promise<Layout[]> {
  const layouts = new Map(BUILT_IN_LAYOUTS.map((layout) => [layout._id, layout]));
  for (const { id, layout } of await db.selectFrom('courier_layouts').selectAll().orderBy('seq').execute())
    layouts.set(id, { _id: id, builtIn: layouts.has(id), ...(JSON.parse(layout) as LayoutInput) });
  return [...layouts.values()];
}

export async function getLayout(db: Db, id: string): Promise<Layout> {
  const layout = (await listLayouts(db)).find(({ _id }) => _id === id);
  if (!layout) throw notFound('courier');
  return layout;
}

/** Without an id, it adds one. */
export function saveLayout(
  { db, dialect }: Runtime,
  id: string | undefined,
  { name, trackingUrl, defaultWeight, defaultSize, columns }: LayoutInput,
  actor: AuditActor,
  basedOn?: BasedOn,
): Promise<Layout> {
  return db.transaction().execute(async (trx) => {
    await dialect.lock(trx, LOCK);
    const before = id ? await getLayout(trx, id) : undefined;
    if (before) requireUnchanged(basedOn, before, 'layout');
    const others = (await listLayouts(trx)).filter(({ _id }) => _id !== id);
    if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
      throw invalid('name', `There is already a courier named ${name}`);
    if (others.length >= COURIER_LIMITS.layouts)
      throw new Refusal(409, `A shop can have at most ${COURIER_LIMITS.layouts} couriers. Delete one first`);

    const tidy = columns.map(({ header, field, text }) => ({ header, field, text: field ? '' : text }));
    const layout = JSON.stringify({ name, trackingUrl, defaultWeight, defaultSize, columns: tidy });
    const row = { id: id ?? newId(), layout };
    await trx
      .insertInto('courier_layouts')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ layout }))
      .execute();
    const after = await getLayout(trx, row.id);
    await recordAudit(trx, actor, {
      action: before ? 'courier.edit' : 'courier.add',
      subjectId: row.id,
      summary: `${before ? 'Edited' : 'Added'} the layout for ${name}`,
      before,
      after,
    });
    return after;
  });
}

/** A built-in layout is reset to its default. Returns the layout as it was. */
export function deleteLayout(
  { db, dialect }: Runtime,
  id: string,
  actor: AuditActor,
  basedOn?: BasedOn,
): Promise<Layout> {
  return db.transaction().execute(async (trx) => {
    await dialect.lock(trx, LOCK);
    const before = await getLayout(trx, id);
    requireUnchanged(basedOn, before, 'layout');
    await trx.deleteFrom('courier_layouts').where('id', '=', id).execute();
    await recordAudit(trx, actor, {
      action: 'courier.delete',
      subjectId: id,
      summary: `${before.builtIn ? 'Reset' : 'Deleted'} the layout for ${before.name}`,
      before,
    });
    return before;
  });
}
