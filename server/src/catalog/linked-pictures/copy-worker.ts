import { queueCopies } from '../../core/media/copies-ahead';
import { downloadPicture } from '../../core/media/download-picture';
import { storeDownload } from '../../core/media/pictures';
import { LONGEST_SIDE, reEncode } from '../../core/media/re-encode';
import type { Db, Row } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { repeatUntilStopped } from '../../platform/runtime/repeat';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { getProduct } from '../products/products';
import { setPictures } from '../products/set-pictures';

type Copy = Row<'picture_copies'>;

const POLL_EVERY_MS = 2_000;
/** A picture that a stopped server had begun is due again after this. */
const CLAIM_MS = 2 * 60_000;

/** False if another server has changed the row since it was read. */
async function update(db: Db, { product_id, link, due_at }: Copy, change: Partial<Copy>): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('picture_copies')
    .set(change)
    .where((eb) => eb.and({ product_id, link, due_at }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** Only where the link still is, because the merchant may have edited the product meanwhile. */
function replaceLink(runtime: Runtime, copy: Copy, url: string): Promise<void> {
  const { product_id, link } = copy;
  return editCatalogue(runtime, async (trx) => {
    await update(trx, copy, { copy_url: url, due_at: null });
    const product = await getProduct(trx, product_id, () => true);
    if (!product.images.includes(link)) return;
    await setPictures(trx, product, [...new Set(product.images.map((each) => (each === link ? url : each)))]);
    await trx
      .updateTable('variants')
      .set({ image_url: url })
      .where((eb) => eb.and({ product_id, image_url: link }))
      .execute();
  });
}

/** False if none is due. */
export async function copyNextPicture(runtime: Runtime, stop: AbortSignal): Promise<boolean> {
  const { db } = runtime;
  const due = await db
    .selectFrom('picture_copies')
    .selectAll()
    .where('due_at', '<=', Date.now())
    .limit(1)
    .executeTakeFirst();
  if (!due) return false;
  const claimed = { ...due, due_at: Date.now() + CLAIM_MS };
  if (!(await update(db, due, { due_at: claimed.due_at }))) return true;
  try {
    const webp = await reEncode(
      await downloadPicture(due.link, stop),
      LONGEST_SIDE.product,
      'linked-pictures',
    );
    const url = await storeDownload(runtime, webp);
    await queueCopies(db, url);
    await replaceLink(runtime, claimed, url);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await update(db, claimed, stop.aborted ? { due_at: 0 } : { failure: error.message, due_at: null });
  }
  return true;
}

/** Copies one picture at a time, in the background. Returns the function that stops it. */
export function startCopyWorker(runtime: Runtime, onError: (error: unknown) => void): () => Promise<void> {
  async function copyAllDue(stop: AbortSignal): Promise<void> {
    while (!stop.aborted && (await copyNextPicture(runtime, stop)));
  }
  return repeatUntilStopped(POLL_EVERY_MS, copyAllDue, onError);
}
