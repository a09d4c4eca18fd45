/** What each field of a booking sheet holds for an order. */

import type { PackedSize } from '@haat/shared-contracts/catalog/packed-size';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import type { ItemField, OrderField } from '@haat/shared-contracts/couriers/booking-fields';
import { priceWithTax, toPaise, toRupees } from '@haat/shared-contracts/money';
import { cashToCollect } from '@haat/shared-contracts/orders/cash-to-collect';
import type { Order, OrderLine } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { mobileKeyOf, pinCodeOf } from '@haat/shared-contracts/text/digits';
import { INDIA_OFFSET_MS } from '../../platform/database/india-time';
import type { Cell } from '../../platform/tabular/write-csv';

/** An order's line, with the weight and size of one piece where they are known. */
export interface Item extends OrderLine {
  hsn: string;
  grams: number | null;
  size: PackedSize | undefined;
}

function oneLine(...parts: string[]): string {
  return parts.filter(Boolean).join(', ').replace(/\s+/g, ' ');
}

/** As dd-mm-yyyy hh:mm, in India. */
function orderDate({ createdAt }: Order): string {
  const iso = new Date(Date.parse(createdAt) + INDIA_OFFSET_MS).toISOString();
  return `${iso.slice(0, 10).split('-').reverse().join('-')} ${iso.slice(11, 16)}`;
}

/** The pieces are taken to be stacked, so the parcel has the largest length and breadth, and the sum of the heights. */
function parcelSize(items: Item[]): PackedSize | undefined {
  let parcel: PackedSize = [0, 0, 0];
  for (const { size, count } of items) {
    if (!size) return undefined;
    const height = Math.round((parcel[2] + size[2] * count) * 100) / 100;
    parcel = [Math.max(parcel[0], size[0]), Math.max(parcel[1], size[1]), height];
  }
  return parcel;
}

/**
 * Shiprocket works out the cash as the items plus the charges, less the discount. So the discount takes up offers,
 * exchanged goods and rounding down, and the delivery charge takes up rounding up.
 */
function amounts(order: Order): Record<'deliveryCharge' | 'codFee' | 'discount', number> {
  const goods = order.products.reduce((sum, line) => sum + toPaise(priceWithTax(line)) * line.count, 0);
  const [delivery, codFee] = [toPaise(order.delivery), toPaise(order.codFee)];
  const excess = goods + delivery + codFee - toPaise(cashToCollect(order) || order.grandTotal);
  return {
    deliveryCharge: toRupees(delivery + Math.max(0, -excess)),
    codFee: toRupees(codFee),
    discount: toRupees(Math.max(0, excess)),
  };
}

export function orderValues(order: Order, items: Item[]): Record<OrderField, Cell> {
  const { flat, street, landmark, city, state, country, pinCode, mobile } = order.shippingAddress;
  const name = oneLine(order.shippingAddress.name || order.orderBy.username);
  const [, firstName = name, lastName = ''] = /^(.+) (\S+)$/.exec(name) ?? [];
  const weighed = items.every(({ grams }) => grams !== null);
  const grams = weighed ? items.reduce((sum, item) => sum + (item.grams ?? 0) * item.count, 0) : null;
  const [length = null, breadth = null, height = null] = parcelSize(items) ?? [];
  return {
    reference: orderReference(order._id),
    orderDate: orderDate(order),
    paymentMode: cashToCollect(order) > 0 ? 'COD' : 'Prepaid',
    codAmount: cashToCollect(order),
    orderValue: order.grandTotal,
    ...amounts(order),
    name,
    firstName,
    lastName,
    mobile: mobileKeyOf(mobile) || mobile,
    address: oneLine(flat, street, landmark),
    addressLine1: oneLine(flat, street),
    addressLine2: oneLine(landmark),
    city,
    state,
    pinCode: pinCodeOf(pinCode) ?? pinCode,
    country,
    contents: oneLine(...items.map(({ title, options, count }) => `${count} x ${lineName(title, options)}`)),
    pieces: items.reduce((sum, { count }) => sum + count, 0),
    weightKg: grams && grams / 1_000,
    weightGrams: grams,
    length,
    breadth,
    height,
  };
}

export function itemValues(item: Item): Record<ItemField, Cell> {
  return {
    // Couriers want a SKU for every item.
    sku: item.sku ?? `V-${item.variant.slice(-10).toUpperCase()}`,
    title: oneLine(lineName(item.title, item.options)),
    quantity: item.count,
    unitPrice: priceWithTax(item),
    taxRate: item.taxRate,
    hsn: item.hsn,
  };
}
