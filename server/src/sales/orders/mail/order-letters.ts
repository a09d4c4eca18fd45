import { lineName } from '@haat/shared-contracts/catalog/variants';
import { formatRupees, toPaise, toRupees } from '@haat/shared-contracts/money';
import { cashToCollect } from '@haat/shared-contracts/orders/cash-to-collect';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { rowsAfterSubtotal } from '@haat/shared-contracts/pricing/amount-rows';
import type { OrderMailKind } from '../../../platform/database/tables/mail';
import type { Letter } from '../../../platform/letters/letter';

/** News of an order. Its mail and its message each end with the order's link. */
export interface OrderNews {
  subject: string;
  paragraphs: string[];
  /** One short sentence for the mobile. Without it, the subject is sent. */
  line?: string;
}

function tracking({ courier, trackingNumber, trackingUrl = '' }: Order): string[] {
  return [
    courier && `Courier: ${courier}`,
    trackingNumber && `Tracking number: ${trackingNumber}`,
    trackingUrl && `Track it at ${trackingUrl}`,
  ].filter(Boolean);
}

function payment(order: Order, askFor: (cash: string) => string): string {
  const cash = cashToCollect(order);
  return cash > 0 ? askFor(formatRupees(cash)) : 'There is nothing to pay.';
}

const WORDING: Record<OrderMailKind, { state: string; heading: string; paragraphs(order: Order): string[] }> =
  {
    placed: {
      state: 'placed',
      heading: 'Thank you for your order',
      paragraphs: (order) => [
        `${payment(order, (cash) => `You pay ${cash} in cash when the parcel reaches you.`)} You can cancel until it is dispatched.`,
      ],
    },
    dispatched: {
      state: 'dispatched',
      heading: 'Your order is on its way',
      paragraphs: (order) => [
        payment(order, (cash) => `Please keep ${cash} ready in cash.`),
        ...tracking(order),
      ],
    },
    delivered: {
      state: 'delivered',
      heading: 'Your order has been delivered',
      paragraphs: () => [
        "Thank you for shopping with us. Your bill is on the order's page.",
        'How did you like it? You can review each item there, to help other shoppers.',
      ],
    },
    cancelled: {
      state: 'cancelled',
      heading: 'Your order has been cancelled',
      paragraphs: () => ['There is nothing to pay.'],
    },
  };

export function newsLetter({ subject, paragraphs }: OrderNews, order: Order, url: string): Letter {
  return {
    subject,
    heading: subject,
    paragraphs,
    button: { label: `View order ${orderReference(order._id)}`, url },
  };
}

export function orderLetter(kind: OrderMailKind, order: Order, url: string): Letter {
  const { name, flat, street, landmark, city, state, pinCode } = order.shippingAddress;
  const wording = WORDING[kind];
  return {
    subject: `Order ${orderReference(order._id)} has been ${wording.state}`,
    heading: wording.heading,
    paragraphs: wording.paragraphs(order),
    button: { label: `View order ${orderReference(order._id)}`, url },
    amounts: [
      ...order.products.map(({ title, options, count, price }): [string, string] => [
        `${count} × ${lineName(title, options)}`,
        formatRupees(toRupees(toPaise(price) * count)),
      ]),
      ...rowsAfterSubtotal(
        order,
        order.products.some((line) => line.taxIncluded),
      ).map(([label, rupees]): [string, string] => [label, formatRupees(rupees)]),
      ['Grand Total', formatRupees(order.grandTotal)],
    ],
    ...(kind !== 'cancelled' && {
      address: [
        name || order.orderBy.username,
        `${flat}, ${street}`,
        landmark,
        `${city}, ${state} ${pinCode}`,
      ].filter(Boolean),
    }),
  };
}
