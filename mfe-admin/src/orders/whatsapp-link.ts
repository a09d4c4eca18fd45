import { isIndia, readMobile } from '@haat/shared-contracts/addresses/address-rules';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { formatRupees } from '@haat/shared-contracts/money';
import { cashToCollect } from '@haat/shared-contracts/orders/cash-to-collect';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';

/** Keeps the URL within what a browser takes. */
const MAX_LINES = 8;

/**
 * Opens a chat with the order's mobile number, with the question written. It never holds the order's signed link,
 * since WhatsApp's server sees this URL. Undefined unless the number is an Indian mobile.
 */
export function whatsAppLink(order: Order, shopName: string): string | undefined {
  const { name, mobile, flat, street, city, pinCode, country } = order.shippingAddress;
  const digits = isIndia(country) ? readMobile(mobile) : undefined;
  if (!digits) return undefined;
  const more = order.products.length - MAX_LINES;
  const text = [
    `Hello ${name || order.orderBy.username}, this is ${shopName}, about your order ${orderReference(order._id)}:`,
    ...order.products
      .slice(0, MAX_LINES)
      .map(({ count, title, options }) => `${count} × ${lineName(title, options)}`),
    ...(more > 0 ? [`and ${more} more`] : []),
    `To pay on delivery: ${formatRupees(cashToCollect(order))}`,
    `Address: ${flat}, ${street}, ${city} ${pinCode}`,
    'Please reply YES to confirm it.',
  ].join('\n');
  return `https://wa.me/91${digits}?text=${encodeURIComponent(text)}`;
}
