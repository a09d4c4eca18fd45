import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { text } from '../api/reply-fields';
import { orderSchema } from '../orders/order';
import {
  layoutColumnSchema,
  layoutSchema,
  parcelCountsSchema,
  parcelSchema,
  sheetOutcomeSchema,
} from './couriers';
import {
  bookingQuerySchema,
  layoutInputSchema,
  layoutParamsSchema,
  parcelQuerySchema,
  parcelStateSchema,
  previewVersion,
  reportQuerySchema,
} from './inputs';

export const listLayouts = defineCall({
  method: 'GET',
  path: '/api/couriers/layouts',
  access: 'super-admin',
  staff: ['packer'],
  summary: "Lists the layouts of the couriers' booking sheets",
  reply: array(layoutSchema).defined(),
});

export const readTemplate = defineCall({
  method: 'POST',
  path: '/api/couriers/templates',
  access: 'super-admin',
  summary: "Reads a courier's blank template, and suggests what each column holds. It stores nothing",
  multipart: true,
  reply: array(layoutColumnSchema).defined(),
});

export const addLayout = defineCall({
  method: 'POST',
  path: '/api/couriers/layouts',
  access: 'super-admin',
  summary: "Adds a courier's layout",
  body: layoutInputSchema,
  creates: true,
  reply: layoutSchema,
});

export const editLayout = defineCall({
  method: 'PUT',
  path: '/api/couriers/layouts/:layout',
  access: 'super-admin',
  summary: "Replaces a courier's layout",
  params: layoutParamsSchema,
  body: layoutInputSchema,
  reply: layoutSchema,
});

export const deleteLayout = defineCall({
  method: 'DELETE',
  path: '/api/couriers/layouts/:layout',
  access: 'super-admin',
  summary: "Deletes a courier's layout, or resets a built-in one",
  params: layoutParamsSchema,
  reply: object({ _id: text }).defined(),
});

export const downloadBookingSheet = defineCall({
  method: 'GET',
  path: '/api/couriers/booking-sheet',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:read',
  summary: "Orders as CSV, in a courier's layout for booking in bulk",
  query: bookingQuerySchema,
  sends: 'text/csv',
});

export const previewReport = defineCall({
  method: 'POST',
  path: '/api/couriers/reports/preview',
  access: 'super-admin',
  staff: ['packer'],
  summary: "Says what a courier's report of tracking numbers and statuses would change",
  query: reportQuerySchema,
  multipart: true,
  reply: sheetOutcomeSchema,
});

export const applyReport = defineCall({
  method: 'POST',
  path: '/api/couriers/reports',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:write',
  summary: "Applies a courier's report, each order on its own. The same file again changes nothing",
  query: reportQuerySchema.shape(previewVersion),
  multipart: true,
  reply: sheetOutcomeSchema,
});

export const listParcels = defineCall({
  method: 'GET',
  path: '/api/parcels',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:read',
  summary: 'Lists the parcels that are undelivered, on their way back or lost, or whose buyers to ring today',
  query: parcelQuerySchema,
  reply: array(parcelSchema).defined(),
});

export const countParcels = defineCall({
  method: 'GET',
  path: '/api/parcels/counts',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:read',
  summary: 'Counts each list of parcels, and the orders that wait to be booked',
  reply: parcelCountsSchema,
});

export const setParcelState = defineCall({
  method: 'PUT',
  path: '/api/orders/:orderId/parcel',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:write',
  summary: "Sets or clears the state of a dispatched order's parcel",
  body: parcelStateSchema,
  reply: orderSchema,
});

export const markBuyerCalled = defineCall({
  method: 'POST',
  path: '/api/orders/:orderId/parcel/call',
  access: 'super-admin',
  staff: ['packer'],
  summary: "Notes that an undelivered parcel's buyer was rung, which takes it off today's list",
  reply: orderSchema,
});
