import type { Route } from '../http/route';

export const dashboardRoutes: Route[] = [];
