import { addressSchema } from '@haat/shared-contracts/addresses/inputs';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { idParam, route } from '../../platform/http/route';
import { withUser } from '../users/accounts';
import { deleteAddress, findAddress, saveAddress, updateAddress } from './addresses';
import { addressReply } from './replies';

const params = idParam('addressId');

export const addressRoutes = [
  route({
    method: 'POST',
    path: '/api/addresses/new',
    access: 'user',
    summary: "Saves the caller's one address",
    answers: addressReply,
    body: addressSchema,
    creates: true,
    handle: async ({ shop, caller, body, basedOn }) => ({
      msg: 'Your address has been saved',
      data: await withUser(shop, caller._id, async (trx) => {
        requireUnchanged(basedOn, await findAddress(trx, caller._id), 'address');
        return saveAddress(trx, caller._id, body);
      }),
    }),
  }),
  route({
    method: 'PUT',
    path: '/api/addresses/:addressId',
    access: 'user',
    summary: "Changes the caller's address",
    answers: addressReply,
    params,
    body: addressSchema,
    handle: async ({ shop, caller, params, body, basedOn }) => ({
      msg: 'Your address has been updated',
      data: await withUser(shop, caller._id, (trx) =>
        updateAddress(trx, caller._id, params.addressId, body, basedOn),
      ),
    }),
  }),
  route({
    method: 'GET',
    path: '/api/addresses/me',
    access: 'user',
    summary: "The caller's address, or null",
    answers: addressReply.nullable(),
    handle: async ({ shop, caller }) => ({
      msg: 'Your address',
      data: await findAddress(shop.db, caller._id),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/api/addresses/:addressId',
    access: 'user',
    summary: "Deletes the caller's address",
    params,
    async handle({ shop, caller, params, basedOn }) {
      await withUser(shop, caller._id, (trx) => deleteAddress(trx, caller._id, params.addressId, basedOn));
      return { msg: 'Your address has been deleted', data: null };
    },
  }),
];
