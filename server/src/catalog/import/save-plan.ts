import { describeResult } from '@haat/shared-contracts/imports/describe-import';
import type { ImportReport } from '@haat/shared-contracts/imports/import-job';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { storePicture } from '../../core/media/pictures';
import { giveSlugs } from '../../platform/database/product-slugs';
import type { Db, Trx } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { CATALOGUE_LOCK } from '../catalogue-lock';
import { catalogueStamp } from './catalogue-stamp';
import { commandUserId } from './command-user';
import { drawPlaceholder } from './placeholder';
import type { Plan } from './plan-import';
import { stagePlan, type StagedPlan } from './stage-plan';

export interface Saving {
  fileName: string;
  /** Null for `haat import`. */
  actor: UserName | null;
  /** Runs last in the import's transaction, and undoes it by throwing. */
  onSaved?(trx: Trx, report: ImportReport): Promise<void>;
}

/** Keeps out other imports, every edit of the catalogue, and a change of the tax settings. Orders go on. */
export function withImportLocks<Result>(
  { db, dialect }: Runtime,
  work: (trx: Trx) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await dialect.lock(trx, 'settings');
    await dialect.lock(trx, CATALOGUE_LOCK);
    return work(trx);
  });
}

/** All that can be done before the transaction. A failed import leaves at worst the placeholder as a spare picture. */
export async function prepareSaving(db: Db, { dialect, files }: Runtime, plan: Plan): Promise<StagedPlan> {
  const { products, productEdits } = plan.writes;
  let url: string | undefined;
  for (const product of [...products, ...productEdits]) {
    if (product.image_url === '')
      product.image_url = url ??= await storePicture(files, await drawPlaceholder());
  }
  // WooCommerce's handles are SKUs.
  await giveSlugs(db, products, plan.report.format !== 'woocommerce');
  return stagePlan(db, dialect, plan);
}

/** False, with nothing written, if the catalogue has been edited since the plan was made. */
export async function savePlan(
  trx: Trx,
  { dialect }: Runtime,
  plan: StagedPlan,
  saving: Saving,
): Promise<boolean> {
  const { report, writes } = plan;
  const { fileName, actor } = saving;
  await dialect.lockRows(
    trx,
    'products',
    writes.productEdits.map(({ id }) => id),
  );
  if ((await catalogueStamp(trx)) !== plan.stamp) return false;

  if (report.added.count + report.changed.count > 0) {
    const giveRoomBack = await dialect.makeRoom(trx);
    await plan.apply(trx, actor?._id ?? (await commandUserId(trx)));
    await giveRoomBack();
    await recordAudit(trx, actor ?? 'haat import', {
      action: 'product.import',
      subjectId: fileName,
      summary: `Imported ${fileName}: ${describeResult(report)}`,
      after: {
        added: report.added.count,
        changed: report.changed.count,
        stocksOverwritten: writes.stocks.length,
        newCategories: report.newCategories.count,
      },
    });
  }
  await saving.onSaved?.(trx, report);
  return true;
}
