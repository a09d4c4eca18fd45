import { ADMIN_PATHS } from '@haat/shared-contracts/admin-paths';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { formatRupees } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { manageOrderPath, PATHS } from '@haat/shared-contracts/paths';
import { counted } from '@haat/shared-contracts/text/counted';
import type { Hooks } from '../../platform/events/hooks';
import type { Letter } from '../../platform/letters/letter';
import { getOrder } from '../orders/orders';
import { readDailyNews, type DailyNews } from './daily-news';

const HOW_TO_STOP = 'You can turn this mail off in Settings, under Mail to You.';

function dailyLetter(news: DailyNews, publicUrl: string): Letter {
  const { dayStart, sales, cancelled, toDispatch, returnRequests, lowStock, lowest } = news;
  const day = new Date(dayStart).toLocaleDateString('en-IN', {
    dateStyle: 'medium',
    timeZone: 'Asia/Kolkata',
  });
  const sold =
    sales.orders > 0 ? `${counted(sales.orders, 'order')} for ${formatRupees(sales.amount)}` : 'no sales';
  const stock = lowest.map(({ title, options, quantity }): [string, string] => [
    lineName(title, options),
    quantity === 0 ? 'Sold out' : `${quantity} left`,
  ]);
  return {
    subject: `${day}: ${sold}`,
    heading: `Your shop on ${day}`,
    paragraphs: [
      `You had ${sold}${cancelled > 0 ? `, not counting ${cancelled} cancelled or rejected` : ''}.`,
      toDispatch > 0 ? `Still to dispatch: ${counted(toDispatch, 'order')}.` : '',
      returnRequests > 0
        ? `Waiting for your answer: ${counted(returnRequests, 'return request')}, at ${publicUrl}${ADMIN_PATHS.returns}`
        : '',
      HOW_TO_STOP,
    ].filter(Boolean),
    button: { label: 'Open the dashboard', url: publicUrl + PATHS.dashboard },
    ...(lowStock > 0 && { amounts: [...stock, ['Running low, in all', lowStock.toLocaleString('en-IN')]] }),
  };
}

function newOrderLetter(order: Order, publicUrl: string): Letter {
  const { _id, orderBy, shippingAddress, products, grandTotal } = order;
  const reference = orderReference(_id);
  return {
    subject: `New order ${reference} for ${formatRupees(grandTotal)}`,
    heading: 'You have a new order',
    paragraphs: [`It is from ${orderBy.username}, and goes to ${shippingAddress.city}.`, HOW_TO_STOP],
    button: { label: `Open order ${reference}`, url: publicUrl + manageOrderPath(_id) },
    amounts: [
      ...products.map(({ title, options, count }): [string, string] => [
        lineName(title, options),
        `× ${count}`,
      ]),
      ['Grand Total', formatRupees(grandTotal)],
    ],
  };
}

export const writeMerchantLetter: Hooks['merchantLetter'] = async (db, mail, publicUrl) =>
  mail.order_id
    ? newOrderLetter(await getOrder(db, mail.order_id, { _id: mail.user_id, isSuperAdmin: true }), publicUrl)
    : dailyLetter(await readDailyNews(db, mail.created_at), publicUrl);
