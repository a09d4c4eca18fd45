import { route } from '../platform/routing/route';

export const healthRoutes = [
  route(
    {
      method: 'GET',
      path: '/healthz',
      access: 'public',
      summary: 'Answers 200 while the shop can serve',
    },
    async ({ runtime }) => {
      await runtime.db.selectFrom('shop_facts').select('name').limit(1).execute();
      return { msg: 'Haat is open', data: null, ...(runtime.settings.staging && { staging: true }) };
    },
  ),
];
