import { array } from 'yup';
import { defineCall } from '../api/call';
import { listQuerySchema } from '../api/list';
import { offerInputSchema } from './inputs';
import { offerSchema } from './offer';

export const listOffers = defineCall({
  method: 'GET',
  path: '/api/offers',
  access: 'super-admin',
  summary: 'Lists the offers with their uses and sales, newest first',
  query: listQuerySchema,
  reply: array(offerSchema).defined(),
});

export const getOffer = defineCall({
  method: 'GET',
  path: '/api/offers/:offerId',
  access: 'super-admin',
  summary: 'One offer',
  reply: offerSchema,
});

export const createOffer = defineCall({
  method: 'POST',
  path: '/api/offers',
  access: 'super-admin',
  summary: 'Adds an offer',
  body: offerInputSchema,
  creates: true,
  reply: offerSchema,
});

export const updateOffer = defineCall({
  method: 'PUT',
  path: '/api/offers/:offerId',
  access: 'super-admin',
  summary: 'Replaces an offer, and keeps its uses. No placed order changes',
  body: offerInputSchema,
  reply: offerSchema,
});

export const deleteOffer = defineCall({
  method: 'DELETE',
  path: '/api/offers/:offerId',
  access: 'super-admin',
  summary: 'Removes an offer. No placed order changes',
  reply: offerSchema,
});
