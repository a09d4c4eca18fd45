import type { Route } from '../http/route';

export const fulfilmentRoutes: Route[] = [];
