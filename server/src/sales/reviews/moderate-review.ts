import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Moderation } from '@haat/shared-contracts/reviews/inputs';
import type { FullReview } from '@haat/shared-contracts/reviews/review';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { recountRating } from './ratings';
import { getReview } from './reviews';

function verbFor(before: FullReview, hidden: boolean): string {
  if (hidden === before.hidden) return 'Replied to';
  return hidden ? 'Hid' : 'Showed';
}

/** The audit log gets none of the buyer's words, since those leave with the buyer. */
export function moderateReview(
  runtime: Runtime,
  id: string,
  change: Moderation,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<FullReview> {
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lockRows(trx, 'products', [(await getReview(trx, id)).productId]);
    const before = await getReview(trx, id);
    requireUnchanged(basedOn, before, 'review');
    const { reply = before.reply, hidden = before.hidden } = change;
    await trx
      .updateTable('reviews')
      .set({ reply, hidden: hidden ? 1 : 0 })
      .where('id', '=', id)
      .execute();
    if (hidden !== before.hidden) await recountRating(trx, before.productId);
    await recordAudit(trx, actor, {
      action: 'review.edit',
      subjectId: id,
      summary: `${verbFor(before, hidden)} a ${before.rating}-star review of ${before.productTitle}`,
      before: { reply: before.reply, hidden: before.hidden },
      after: { reply, hidden },
    });
    return { ...before, reply, hidden };
  });
}
