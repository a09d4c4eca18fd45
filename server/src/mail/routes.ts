import type { Route } from '../http/route';

export const mailRoutes: Route[] = [];
