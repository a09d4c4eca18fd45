import { route } from '../http/route';

export const shopRoutes = [
  route({
    method: 'GET',
    path: '/healthz',
    access: 'public',
    summary: 'Answers 200 while the shop can serve',
    async handle({ shop }) {
      await shop.db.selectFrom('shop_facts').select('name').limit(1).execute();
      return { msg: 'Haat is open', data: null };
    },
  }),
];
