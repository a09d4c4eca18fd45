import { array } from 'yup';
import { defineCall } from '../api/call';
import { addressSchema, placeSchema } from './address';
import { addressInputSchema, pinCodeSchema, shortAddressSchema } from './inputs';

export const createAddress = defineCall({
  method: 'POST',
  path: '/api/addresses/new',
  access: 'user',
  summary: "Saves the caller's default address, in place of any earlier one",
  reply: addressSchema,
  body: addressInputSchema,
  creates: true,
});

export const updateAddress = defineCall({
  method: 'PUT',
  path: '/api/addresses/:addressId',
  access: 'user',
  summary: "Changes one of the caller's addresses",
  reply: addressSchema,
  body: addressInputSchema,
});

export const getMyAddress = defineCall({
  method: 'GET',
  path: '/api/addresses/me',
  access: 'user',
  summary: "The caller's default address, or null",
  reply: addressSchema.nullable(),
});

export const deleteAddress = defineCall({
  method: 'DELETE',
  path: '/api/addresses/:addressId',
  access: 'user',
  summary: "Deletes one of the caller's addresses",
});

export const listAddresses = defineCall({
  method: 'GET',
  path: '/api/address-book',
  access: 'user',
  summary: "Lists the caller's addresses, the default first",
  reply: array(addressSchema).defined(),
});

export const addAddress = defineCall({
  method: 'POST',
  path: '/api/address-book',
  access: 'user',
  summary: "Adds an address to the caller's others. The first becomes the default",
  reply: addressSchema,
  body: shortAddressSchema,
  creates: true,
});

export const editAddress = defineCall({
  method: 'PUT',
  path: '/api/address-book/:addressId',
  access: 'user',
  summary: "Changes one of the caller's addresses, which need not have a landmark",
  reply: addressSchema,
  body: shortAddressSchema,
});

export const makeDefaultAddress = defineCall({
  method: 'PUT',
  path: '/api/address-book/:addressId/default',
  access: 'user',
  summary: "Makes one of the caller's addresses the default",
  reply: addressSchema,
});

export const lookUpPinCode = defineCall({
  method: 'GET',
  path: '/api/pin-codes/:pinCode',
  access: 'public',
  summary: "A PIN code's city and state, as far as they are known",
  params: pinCodeSchema,
  reply: placeSchema,
});
