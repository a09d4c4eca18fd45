import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { decimal } from '../api/input-fields';
import { listQuerySchema } from '../api/list';
import { LOW_STOCK } from '../catalog/variants';
import { dashboardSchema, lowVariantSchema } from './dashboard';
import { DASHBOARD_PERIODS, DEFAULT_PERIOD } from './periods';
import { shopHealthSchema } from './shop-health';

export const getDashboard = defineCall({
  method: 'GET',
  path: '/api/dashboard',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'reports:read',
  summary: "The shop's figures for the last days, today included",
  query: object({
    days: decimal('days')
      .oneOf(DASHBOARD_PERIODS, `days must be one of: ${DASHBOARD_PERIODS.join(', ')}`)
      .default(DEFAULT_PERIOD),
  }),
  reply: dashboardSchema,
});

export const listLowStock = defineCall({
  method: 'GET',
  path: '/api/dashboard/low-stock',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'reports:read',
  summary: `Lists the variants on sale that have ${LOW_STOCK} pieces or fewer, the fewest first`,
  query: listQuerySchema.pick(['limit', 'cursor']),
  reply: array(lowVariantSchema).defined(),
});

export const getShopHealth = defineCall({
  method: 'GET',
  path: '/api/dashboard/health',
  access: 'super-admin',
  summary: 'When the last daily backup was made, and whether backups, mail or messages are failing',
  reply: shopHealthSchema,
});
