import { pinCodeOf } from '@haat/shared-contracts/text/digits';
import { addressSchema } from '@haat/shared-contracts/addresses/inputs';
import { requiredText } from '@haat/shared-contracts/api/input-fields';
import { returnSchema, trackingSchema } from '@haat/shared-contracts/orders/inputs';
import { object } from 'yup';
import { unplacedStockNote } from '../../../catalog/stock/unplaced-stock';
import { invalid } from '../../../platform/errors/refusal';
import { route, type Route } from '../../../platform/routing/route';
import { withOrder } from '../edit-order';
import { orderReply } from '../replies';
import { readSection } from '../../../core/settings/settings';
import { blockBuyer, getOrderBuyer, listDeletedBuyerBlocks, unblockBuyer } from './block-buyer';
import { isServed } from './cod-controls';
import { correctAddress } from './correct-address';
import {
  blockReply,
  deletedBuyerBlocksReply,
  deliveryReply,
  orderBuyerReply,
  timelineReply,
  unblockReply,
} from './replies';
import { recordReturn } from './returns';
import { getTimeline } from './timeline';
import { applyTracking } from './tracking';
import { idParam } from '@haat/shared-contracts/api/input-fields';

const params = idParam('orderId');

export const fulfilmentRoutes: Route[] = [
  route(
    {
      method: 'GET',
      path: '/api/orders/:orderId/timeline',
      access: 'user',
      summary: 'Who changed what in an order, for its buyer or a super admin',
      reply: timelineReply,
      params,
    },
    async ({ runtime, caller, params }) => ({
      msg: 'Timeline',
      data: await getTimeline(runtime.db, params.orderId, caller),
    }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/orders/:orderId/tracking',
      access: 'super-admin',
      summary: "Sets an order's courier and tracking number",
      reply: orderReply,
      params,
      body: trackingSchema,
    },
    async ({ runtime, caller, params, body, basedOn }) => ({
      msg: 'The tracking details have been saved',
      data: await withOrder(runtime, params.orderId, caller, basedOn, (trx, order) =>
        applyTracking(trx, order, body, caller),
      ),
    }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/orders/:orderId/address',
      access: 'super-admin',
      summary: "Corrects an order's address, before it is dispatched or once it has come back",
      reply: orderReply,
      params,
      body: addressSchema,
    },
    async ({ runtime, caller, params, body, basedOn }) => ({
      msg: 'The address has been corrected',
      data: await correctAddress(runtime, params.orderId, body, caller, basedOn),
    }),
  ),
  route(
    {
      method: 'POST',
      path: '/api/orders/:orderId/returns',
      access: 'super-admin',
      summary: 'Records that some of a delivered order has come back',
      reply: orderReply,
      params,
      body: returnSchema,
      creates: true,
    },
    async ({ runtime, caller, params, body, basedOn }) => {
      const { order, offSale } = await recordReturn(runtime, params.orderId, body, caller, basedOn);
      const warning = offSale.length > 0 ? `. Restocked, but no longer on sale: ${offSale.join(', ')}` : '';
      const note = await unplacedStockNote(runtime.db, [order._id]);
      return { msg: `The return has been recorded${warning}${note}`, data: order };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/orders/:orderId/buyer',
      access: 'super-admin',
      summary: "The rejected parcels, block and open orders of an order's buyer",
      reply: orderBuyerReply,
      params,
    },
    async ({ runtime, caller, params }) => ({
      msg: 'Buyer',
      data: await getOrderBuyer(runtime.db, params.orderId, caller),
    }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/blocked-buyers/deleted',
      access: 'super-admin',
      summary: 'Lists the mobile numbers that are still blocked with deleted accounts',
      reply: deletedBuyerBlocksReply,
    },
    async ({ runtime }) => ({
      msg: 'Blocked mobile numbers',
      data: await listDeletedBuyerBlocks(runtime.db),
    }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/blocked-buyers/:userId',
      access: 'super-admin',
      summary:
        'Stops a buyer and their mobile numbers from ordering, and cancels their orders that are in the shop',
      reply: blockReply,
      params: idParam('userId'),
    },
    async ({ runtime, caller, params, basedOn }) => ({
      msg: 'The buyer has been blocked',
      data: await blockBuyer(runtime, params.userId, caller, basedOn),
    }),
  ),
  route(
    {
      method: 'DELETE',
      path: '/api/blocked-buyers/:userId',
      access: 'super-admin',
      summary: 'Lets a blocked buyer order again',
      reply: unblockReply,
      params: idParam('userId'),
    },
    async ({ runtime, caller, params, basedOn }) => {
      await unblockBuyer(runtime, params.userId, caller, basedOn);
      return { msg: 'The buyer has been unblocked', data: { _id: params.userId } };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/delivery/:pinCode',
      access: 'public',
      summary: 'Whether the shop delivers to a PIN code',
      reply: deliveryReply,
      params: object({ pinCode: requiredText('PIN Code', 20) }),
    },
    async ({ runtime, params }) => {
      const pinCode = pinCodeOf(params.pinCode);
      if (!pinCode) throw invalid('pinCode', 'PIN Code must be 6 digits, not starting with 0');
      const served = isServed((await readSection(runtime.db, 'cod')).pinCodes, pinCode);
      const msg = served ? `We deliver to ${pinCode}` : `Sorry, we do not deliver to ${pinCode} yet`;
      return { msg, data: { served } };
    },
  ),
];
