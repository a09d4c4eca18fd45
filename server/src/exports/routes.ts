import type { Route } from '../http/route';

export const exportRoutes: Route[] = [];
