/** What the demo shop has sold, and is short of. Goods are named by their pictures, which are short and unique. */

import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';

interface DemoOrder {
  daysAgo: number;
  by: 'shopper' | 'admin';
  counts: Record<string, number>;
  steps: OrderStatus[];
}

export const LOW_STOCK: Record<string, number> = {
  'sari#2b4bb5': 3,
  'high-heeled-shoe': 0,
  joystick: 0,
  camera: 4,
  bed: 2,
};

const DELIVERED: OrderStatus[] = ['Processing', 'Dispatched', 'Delivered'];

/** Oldest first. Two goods of each category sell more than once, and so become the landing page's six best sellers. */
// prettier-ignore
export const ORDERS: DemoOrder[] = [
  { daysAgo: 33, by: 'admin', counts: { 'sari#a3203f': 2, teapot: 2 }, steps: DELIVERED },
  { daysAgo: 26, by: 'shopper', counts: { 'potted-plant': 2, 'diya-lamp': 1, teapot: 1 }, steps: DELIVERED },
  { daysAgo: 19, by: 'admin', counts: { 'headphone#3b3d47': 2, 'video-game': 1 }, steps: DELIVERED },
  { daysAgo: 14, by: 'admin', counts: { luggage: 1 }, steps: ['Dispatched', 'Rejected'] },
  { daysAgo: 9, by: 'shopper', counts: { 'running-shoe': 1 }, steps: ['Cancelled'] },
  { daysAgo: 6, by: 'admin', counts: { 'sari#a3203f': 1, handbag: 1 }, steps: ['Dispatched'] },
  { daysAgo: 4, by: 'shopper', counts: { 'headphone#3b3d47': 1, battery: 1 }, steps: ['Processing', 'Dispatched'] },
  { daysAgo: 2, by: 'admin', counts: { 'video-game': 1, jeans: 1 }, steps: ['Processing'] },
  { daysAgo: 1, by: 'shopper', counts: { 'sari#a3203f': 1, handbag: 1 }, steps: [] },
];

/** Each is of goods that were delivered to its author. */
export const REVIEWS: (Pick<DemoOrder, 'by'> & { of: string; rating: number; text: string })[] = [
  {
    by: 'admin',
    of: 'sari#a3203f',
    rating: 5,
    text: 'A sample review. The colour is as deep as in the picture.',
  },
  { by: 'admin', of: 'teapot', rating: 4, text: 'A sample review. It pours without dripping.' },
  { by: 'shopper', of: 'teapot', rating: 5, text: 'A sample review. Well packed, and enough for four cups.' },
  {
    by: 'admin',
    of: 'headphone#3b3d47',
    rating: 4,
    text: 'A sample review. Clear sound, a little tight at first.',
  },
];
