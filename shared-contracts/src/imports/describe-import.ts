/** An import's progress and result in words, for both the page and the command. */

import { counted } from '../text/counted';
import { grouped } from '../text/grouped';
import type { SheetFormat } from './columns';
import type { ImportProgress, ImportReport } from './import-job';

const STEP_NAMES: Record<ImportProgress['step'], string> = {
  reading: 'Reading the file',
  comparing: 'Comparing with the shop',
  saving: 'Saving',
};

export const FORMAT_NAMES: Record<SheetFormat, string> = {
  haat: "Haat's columns",
  shopify: 'Shopify export',
  woocommerce: 'WooCommerce export',
};

export function describeProgress({ step, done, total }: ImportProgress): string {
  if (done === 0) return STEP_NAMES[step];
  const amount = total === null ? counted(done, 'row') : `${grouped(done)} of ${counted(total, 'product')}`;
  return `${STEP_NAMES[step]}: ${amount}`;
}

/** Such as 'Price (120), Title (1)'. */
export function describeChangedFields({ changedFields }: ImportReport): string {
  return changedFields.map(({ field, count }) => `${field} (${grouped(count)})`).join(', ');
}

export function describeResult({ added, changed, unchanged, skipped }: ImportReport): string {
  const [edited, same, left] = [changed, unchanged, skipped].map(({ count }) => grouped(count));
  return `${counted(added.count, 'product')} added, ${edited} changed, ${same} unchanged, ${left} skipped`;
}
