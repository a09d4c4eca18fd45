import * as calls from '@haat/shared-contracts/addresses/calls';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { route } from '../../platform/routing/route';
import { withUser } from '../users/accounts';
import {
  addAddress,
  deleteAddress,
  findAddress,
  listAddresses,
  makeDefault,
  saveAddress,
  updateAddress,
} from './addresses';
import { findPlace } from './pin-codes/find-place';

export const addressRoutes = [
  route(calls.createAddress, async ({ runtime, caller, body, basedOn }) => ({
    msg: 'Your address has been saved',
    data: await withUser(runtime, caller._id, async (trx) => {
      requireUnchanged(basedOn, await findAddress(trx, caller._id), 'address');
      return saveAddress(trx, caller._id, body);
    }),
  })),
  ...[calls.updateAddress, calls.editAddress].map((call) =>
    route(call, async ({ runtime, caller, params, body, basedOn }) => ({
      msg: 'Your address has been updated',
      data: await withUser(runtime, caller._id, (trx) =>
        updateAddress(trx, caller._id, params.addressId, body, basedOn),
      ),
    })),
  ),
  route(calls.getMyAddress, async ({ runtime, caller }) => ({
    msg: 'Your address',
    data: await findAddress(runtime.db, caller._id),
  })),
  route(calls.deleteAddress, async ({ runtime, caller, params, basedOn }) => {
    await withUser(runtime, caller._id, (trx) => deleteAddress(trx, caller._id, params.addressId, basedOn));
    return { msg: 'Your address has been deleted', data: null };
  }),
  route(calls.listAddresses, async ({ runtime, caller }) => ({
    msg: 'Your addresses',
    data: await listAddresses(runtime.db, caller._id),
  })),
  route(calls.addAddress, async ({ runtime, caller, body }) => ({
    msg: 'Your address has been saved',
    data: await withUser(runtime, caller._id, (trx) => addAddress(trx, caller._id, body)),
  })),
  route(calls.makeDefaultAddress, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'Your default address has been changed',
    data: await withUser(runtime, caller._id, (trx) =>
      makeDefault(trx, caller._id, params.addressId, basedOn),
    ),
  })),
  route(calls.lookUpPinCode, async ({ params }) => ({
    msg: 'The place of this PIN code',
    data: await findPlace(params.pinCode),
  })),
];
