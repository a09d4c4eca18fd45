import { object } from 'yup';
import { defineCall } from '../api/call';
import { id, requiredText } from '../api/input-fields';
import { LIMITS } from '../limits';
import { orderFiltersSchema } from '../orders/inputs';
import { importSchema } from './import-job';
import { importOptionsSchema } from './inputs';
import { pictureCopiesSchema, placedPhotoSchema } from './pictures';

export const downloadSampleSheet = defineCall({
  method: 'GET',
  path: '/api/imports/sample',
  access: 'super-admin',
  summary: "A small spreadsheet in Haat's own columns",
  sends: 'text/csv',
});

export const uploadSheet = defineCall({
  method: 'POST',
  path: '/api/imports',
  access: 'super-admin',
  summary:
    'Stores a spreadsheet of products, and starts on its preview. With optionsFrom, it takes the options of that import',
  query: object({ optionsFrom: id('optionsFrom') }),
  multipart: true,
  reply: importSchema,
});

export const getImport = defineCall({
  method: 'GET',
  path: '/api/imports/:importId',
  access: 'super-admin',
  summary: "An import's progress, preview or result",
  reply: importSchema,
});

export const checkImport = defineCall({
  method: 'POST',
  path: '/api/imports/:importId/check',
  access: 'super-admin',
  summary: 'Starts on a new preview, with these options',
  body: importOptionsSchema,
  reply: importSchema,
});

export const applyImport = defineCall({
  method: 'POST',
  path: '/api/imports/:importId/apply',
  access: 'super-admin',
  summary: 'Starts the import, which does what the last preview shows or nothing',
  creates: true,
  reply: importSchema,
});

export const uploadPhoto = defineCall({
  method: 'POST',
  path: '/api/manage/photos',
  access: 'super-admin',
  summary:
    'Stores a photo under its file name for a day, and adds it to the product whose SKU or handle that is',
  query: object({ name: requiredText('name', LIMITS.urlLength) }),
  multipart: true,
  reply: placedPhotoSchema,
});

export const getPictureCopies = defineCall({
  method: 'GET',
  path: '/api/manage/picture-copies',
  access: 'super-admin',
  summary: 'How far the copying of linked pictures has come',
  reply: pictureCopiesSchema,
});

export const copyPictures = defineCall({
  method: 'POST',
  path: '/api/manage/picture-copies',
  access: 'super-admin',
  summary: "Starts copying the products' linked pictures into the shop, from public addresses only",
  reply: pictureCopiesSchema,
});

export const exportProducts = defineCall({
  method: 'GET',
  path: '/api/exports/products',
  access: 'super-admin',
  scope: 'products:read',
  summary: 'Live and draft products as CSV, a row for each variant, ready to import again',
  sends: 'text/csv',
});

export const exportOrders = defineCall({
  method: 'GET',
  path: '/api/exports/orders',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'orders:read',
  summary: 'Orders as CSV, a row for each line',
  query: orderFiltersSchema,
  sends: 'text/csv',
});
