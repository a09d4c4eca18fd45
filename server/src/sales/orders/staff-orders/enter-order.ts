import { formatRupees } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { StaffOrderInput } from '@haat/shared-contracts/staff-orders/inputs';
import type { User } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../../core/audit/record-audit';
import { guestMobileOf, lockGuest } from '../../../core/users/guests';
import { getUser } from '../../../core/users/users';
import type { Dialect } from '../../../platform/database/dialect';
import type { Trx } from '../../../platform/database/tables';
import type { Runtime } from '../../../platform/runtime/runtime';
import { auditName, type Editor } from '../edit-order';
import { saveGuestEmail } from '../guests/guest-orders';
import { choicesOf, lockLines, sell } from '../sell';

/** Undefined for no id, and for a guest's. */
async function lockAccount(
  trx: Trx,
  dialect: Dialect,
  userId: string | undefined,
): Promise<User | undefined> {
  if (!userId || (await guestMobileOf(trx, userId))) return undefined;
  await dialect.lockRows(trx, 'users', [userId]);
  return getUser(trx, userId);
}

/** The buyer is the named account, or else the guest with that mobile number. No cash-on-delivery control applies. */
export function enterOrder(runtime: Runtime, input: StaffOrderInput, editor: Editor): Promise<Order> {
  const { db, dialect } = runtime;
  const { address, products, email, source } = input;
  const productIds = products.map(({ product }) => product);
  return dialect.queueForRows(productIds, () =>
    db.transaction().execute(async (trx) => {
      await dialect.planByKey(trx);
      const account = await lockAccount(trx, dialect, input.buyerId);
      const buyer = account ?? (await lockGuest(trx, dialect, address));
      const order = await sell(trx, runtime, {
        ...choicesOf(input),
        buyer,
        address,
        lines: await lockLines(trx, dialect, products),
        campaign: { source, medium: 'staff', name: '' },
        skipCodControls: true,
        actorId: editor._id,
      });
      if (email && !account) await saveGuestEmail(trx, order._id, email);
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
