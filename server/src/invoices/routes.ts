import type { Route } from '../http/route';

export const invoiceRoutes: Route[] = [];
