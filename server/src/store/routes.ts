import type { Route } from '../http/route';

export const storeRoutes: Route[] = [];
