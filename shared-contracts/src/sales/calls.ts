import { array } from 'yup';
import { defineCall } from '../api/call';
import { saleInputSchema } from './inputs';
import { saleSchema } from './sale';

export const listSales = defineCall({
  method: 'GET',
  path: '/api/sales',
  access: 'super-admin',
  summary: 'Lists the sales, with the one that ends last first',
  reply: array(saleSchema).defined(),
});

export const createSale = defineCall({
  method: 'POST',
  path: '/api/sales',
  access: 'super-admin',
  summary: 'Adds a dated price cut on a category, a sub-category, a collection or chosen products',
  body: saleInputSchema,
  creates: true,
  reply: saleSchema,
});

export const updateSale = defineCall({
  method: 'PUT',
  path: '/api/sales/:saleId',
  access: 'super-admin',
  summary: 'Replaces a sale',
  body: saleInputSchema,
  reply: saleSchema,
});

export const deleteSale = defineCall({
  method: 'DELETE',
  path: '/api/sales/:saleId',
  access: 'super-admin',
  summary: 'Removes a sale, which ends it at once',
  reply: saleSchema,
});
