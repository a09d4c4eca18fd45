import { defineCall } from '../api/call';
import { idParam } from '../api/input-fields';
import { addressSchema } from './address';
import { addressInputSchema } from './inputs';

const params = idParam('addressId');

export const createAddress = defineCall({
  method: 'POST',
  path: '/api/addresses/new',
  access: 'user',
  summary: "Saves the caller's one address",
  reply: addressSchema,
  body: addressInputSchema,
  creates: true,
});

export const updateAddress = defineCall({
  method: 'PUT',
  path: '/api/addresses/:addressId',
  access: 'user',
  summary: "Changes the caller's address",
  reply: addressSchema,
  params,
  body: addressInputSchema,
});

export const getMyAddress = defineCall({
  method: 'GET',
  path: '/api/addresses/me',
  access: 'user',
  summary: "The caller's address, or null",
  reply: addressSchema.nullable(),
});

export const deleteAddress = defineCall({
  method: 'DELETE',
  path: '/api/addresses/:addressId',
  access: 'user',
  summary: "Deletes the caller's address",
  params,
});
