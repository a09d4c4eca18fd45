import * as calls from '@haat/shared-contracts/offers/calls';
import { listReply } from '../../platform/http/lists';
import { route, type Route } from '../../platform/routing/route';
import { createOffer, deleteOffer, updateOffer } from './edit-offers';
import { getOffer, offerList } from './offers';

export const offerRoutes: Route[] = [
  route(calls.listOffers, ({ runtime, query }) => listReply('Offers', query, offerList(runtime.db, query.q))),
  route(calls.getOffer, async ({ runtime, params }) => ({
    msg: 'Offer',
    data: await getOffer(runtime.db, params.offerId),
  })),
  route(calls.createOffer, async ({ runtime, caller, body }) => ({
    msg: 'The offer has been added',
    data: await createOffer(runtime, body, caller),
  })),
  route(calls.updateOffer, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The offer has been updated',
    data: await updateOffer(runtime, params.offerId, body, caller, basedOn),
  })),
  route(calls.deleteOffer, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The offer has been deleted',
    data: await deleteOffer(runtime, params.offerId, caller, basedOn),
  })),
];
