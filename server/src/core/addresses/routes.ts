import { addressSchema } from '@haat/shared-contracts/addresses/inputs';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { route } from '../../platform/routing/route';
import { withUser } from '../users/accounts';
import { deleteAddress, findAddress, saveAddress, updateAddress } from './addresses';
import { addressReply } from './replies';
import { idParam } from '@haat/shared-contracts/api/input-fields';

const params = idParam('addressId');

export const addressRoutes = [
  route(
    {
      method: 'POST',
      path: '/api/addresses/new',
      access: 'user',
      summary: "Saves the caller's one address",
      reply: addressReply,
      body: addressSchema,
      creates: true,
    },
    async ({ runtime, caller, body, basedOn }) => ({
      msg: 'Your address has been saved',
      data: await withUser(runtime, caller._id, async (trx) => {
        requireUnchanged(basedOn, await findAddress(trx, caller._id), 'address');
        return saveAddress(trx, caller._id, body);
      }),
    }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/addresses/:addressId',
      access: 'user',
      summary: "Changes the caller's address",
      reply: addressReply,
      params,
      body: addressSchema,
    },
    async ({ runtime, caller, params, body, basedOn }) => ({
      msg: 'Your address has been updated',
      data: await withUser(runtime, caller._id, (trx) =>
        updateAddress(trx, caller._id, params.addressId, body, basedOn),
      ),
    }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/addresses/me',
      access: 'user',
      summary: "The caller's address, or null",
      reply: addressReply.nullable(),
    },
    async ({ runtime, caller }) => ({
      msg: 'Your address',
      data: await findAddress(runtime.db, caller._id),
    }),
  ),
  route(
    {
      method: 'DELETE',
      path: '/api/addresses/:addressId',
      access: 'user',
      summary: "Deletes the caller's address",
      params,
    },
    async ({ runtime, caller, params, basedOn }) => {
      await withUser(runtime, caller._id, (trx) => deleteAddress(trx, caller._id, params.addressId, basedOn));
      return { msg: 'Your address has been deleted', data: null };
    },
  ),
];
