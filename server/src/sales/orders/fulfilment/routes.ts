import * as calls from '@haat/shared-contracts/orders/calls';
import { pinCodeOf } from '@haat/shared-contracts/text/digits';
import { unplacedStockNote } from '../../../catalog/products/unplaced-stock';
import { readPublicSettings } from '../../../core/settings/public-settings';
import { readSection } from '../../../core/settings/settings';
import { invalid } from '../../../platform/errors/refusal';
import { route, type Route } from '../../../platform/routing/route';
import { deliveryTo } from '../../pricing/delivery';
import { withOrder } from '../edit-order';
import { blockBuyer, getOrderBuyer, listDeletedBuyerBlocks, unblockBuyer } from './block-buyer';
import { isServed } from './cod-controls';
import { correctAddress } from './correct-address';
import { recordReturn } from './returns';
import { getTimeline } from './timeline';
import { applyTracking } from './tracking';

export const fulfilmentRoutes: Route[] = [
  route(calls.getOrderTimeline, async ({ runtime, caller, params }) => ({
    msg: 'Timeline',
    data: await getTimeline(runtime.db, params.orderId, caller),
  })),
  route(calls.setOrderTracking, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The tracking details have been saved',
    data: await withOrder(runtime, params.orderId, caller, basedOn, (trx, order) =>
      applyTracking(trx, order, body, caller),
    ),
  })),
  route(calls.correctOrderAddress, async ({ runtime, caller, params, body, basedOn }) => {
    const { order, chargeNote } = await correctAddress(runtime, params.orderId, body, caller, basedOn);
    return { msg: `The address has been corrected${chargeNote}`, data: order };
  }),
  route(calls.recordReturn, async ({ runtime, caller, params, body, basedOn }) => {
    const { order, offSale } = await recordReturn(runtime, params.orderId, body, caller, basedOn);
    const warning = offSale.length > 0 ? `. Restocked, but no longer on sale: ${offSale.join(', ')}` : '';
    const note = await unplacedStockNote(runtime.db, [order._id]);
    return { msg: `The return has been recorded${warning}${note}`, data: order };
  }),
  route(calls.getOrderBuyer, async ({ runtime, caller, params }) => ({
    msg: 'Buyer',
    data: await getOrderBuyer(runtime.db, params.orderId, caller),
  })),
  route(calls.listDeletedBuyerBlocks, async ({ runtime }) => ({
    msg: 'Blocked mobile numbers',
    data: await listDeletedBuyerBlocks(runtime.db),
  })),
  route(calls.blockBuyer, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The buyer has been blocked',
    data: await blockBuyer(runtime, params.userId, caller, basedOn),
  })),
  route(calls.unblockBuyer, async ({ runtime, caller, params, basedOn }) => {
    await unblockBuyer(runtime, params.userId, caller, basedOn);
    return { msg: 'The buyer has been unblocked', data: { _id: params.userId } };
  }),
  route(calls.checkDelivery, async ({ runtime, params }) => {
    const pinCode = pinCodeOf(params.pinCode);
    if (!pinCode) throw invalid('pinCode', 'PIN Code must be 6 digits, not starting with 0');
    const served = isServed((await readSection(runtime.db, 'cod')).pinCodes, pinCode);
    const msg = served ? `We deliver to ${pinCode}` : `Sorry, we do not deliver to ${pinCode} yet`;
    if (!served || !(await readPublicSettings(runtime.db)).delivery) return { msg, data: { served } };
    const { charges, date } = deliveryTo(await readSection(runtime.db, 'delivery'), pinCode, Date.now());
    const { fee, freeFrom, codFee } = charges;
    return { msg, data: { served, fee, freeFrom, codFee, deliveryDate: date } };
  }),
];
