import type { Listeners } from '../../platform/events/domain-events';
import { markChanged } from './changes';
import { SALES_CHANGED } from './follow-sales';

/** The one place where search hears that products have changed. */
export const searchListeners: Listeners = {
  'product.changed': (trx, { productIds }) => markChanged(trx, productIds),
  'stock.changed': (trx, { productIds }) => markChanged(trx, productIds),
  'category.changed': (trx) => markChanged(trx, 'all'),
  'sale.changed': (trx) => markChanged(trx, [SALES_CHANGED]),
  'collection.changed': (trx) => markChanged(trx, [SALES_CHANGED]),
  'tax.changed': (trx) => markChanged(trx, 'all'),
  // A product shows its creator's name.
  async 'user.deleted'(trx, { userId }) {
    const own = await trx.selectFrom('products').select('id').where('created_by', '=', userId).execute();
    await markChanged(
      trx,
      own.map(({ id }) => id),
    );
  },
};
