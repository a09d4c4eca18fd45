import { formatRupees } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { StaffOrderInput } from '@haat/shared-contracts/staff-orders/inputs';
import { recordAudit } from '../../../core/audit/record-audit';
import { lockGuest } from '../../../core/users/guests';
import type { Runtime } from '../../../platform/runtime/runtime';
import { auditName, type Editor } from '../edit-order';
import { saveGuestEmail } from '../guests/guest-orders';
import { choicesOf, lockLines, sell } from '../sell';

/** The buyer is the guest with that mobile number. Offers and charges apply, but not the cash-on-delivery limits. */
export function enterOrder(runtime: Runtime, input: StaffOrderInput, editor: Editor): Promise<Order> {
  const { db, dialect } = runtime;
  const { address, products, email, source } = input;
  const productIds = products.map(({ product }) => product);
  return dialect.queueForRows(productIds, () =>
    db.transaction().execute(async (trx) => {
      const buyer = await lockGuest(trx, dialect, address);
      const order = await sell(trx, runtime, {
        ...choicesOf(input),
        buyer,
        address,
        lines: await lockLines(trx, dialect, products),
        campaign: { source, medium: 'staff', name: '' },
        skipCodControls: true,
        actorId: editor._id,
      });
      if (email) await saveGuestEmail(trx, order._id, email);
      await recordAudit(trx, editor, {
        action: 'order.enter',
        subjectId: order._id,
        summary: `Entered ${auditName(order)}, for ${formatRupees(order.grandTotal)}`,
        after: { source, grandTotal: order.grandTotal },
      });
      return order;
    }),
  );
}
