import * as calls from '@haat/shared-contracts/buyers/calls';
import { getUser } from '../../core/users/users';
import { listReply } from '../../platform/http/lists';
import { route, type Route } from '../../platform/routing/route';
import { orderList } from '../orders/orders';
import { buyerList, getBuyer } from './buyers';
import { addNote, deleteNote, notesOn } from './notes';

export const buyerRoutes: Route[] = [
  route(calls.listBuyers, ({ runtime, query }) => listReply('Buyers', query, buyerList(runtime.db, query.q))),
  route(calls.getBuyer, async ({ runtime: { db }, params: { userId } }) => ({
    msg: 'Buyer',
    data: { ...(await getBuyer(db, userId)), notes: await notesOn(db, userId) },
  })),
  route(calls.listBuyerOrders, async ({ runtime: { db }, params, query }) => {
    const buyer = await getUser(db, params.userId);
    return listReply("The buyer's orders", query, orderList(db, { buyerId: buyer._id }));
  }),
  route(calls.addBuyerNote, async ({ runtime, caller, params, body }) => ({
    msg: 'The note has been added',
    data: { _id: await addNote(runtime, params.userId, body.text, caller) },
  })),
  route(calls.deleteBuyerNote, async ({ runtime, caller, params, basedOn }) => {
    await deleteNote(runtime, params.noteId, caller, basedOn);
    return { msg: 'The note has been deleted', data: null };
  }),
];
