/** Suggests a layout from a courier's blank template. The merchant checks it before it is saved. */

import type { BookingField } from '@haat/shared-contracts/couriers/booking-fields';
import type { LayoutColumn } from '@haat/shared-contracts/couriers/couriers';
import { COURIER_LIMITS } from '@haat/shared-contracts/couriers/sheet-columns';
import { keysOf } from '../../catalog/import/sheets/header-meaning';
import { headerKey } from '../../catalog/import/sheets/header-names';
import { invalid } from '../../platform/errors/refusal';
import { BUILT_IN_LAYOUTS } from './built-in-layouts';
import { IDENTIFYING_HEADERS, readTable } from './read-courier-sheet';

/** Besides the built-in layouts' headers. A bare Weight is left to the merchant, as it does not give its unit. */
const HEADERS: Partial<Record<BookingField, string>> = {
  reference: `${IDENTIFYING_HEADERS.reference}, customer reference number`,
  orderDate: 'order date, date',
  paymentMode: 'payment mode, payment type, payment method, pay mode',
  codAmount: 'cod amount, cod value, collectable amount, collectable value, amount to collect',
  orderValue:
    'order value, order amount, order total, total amount, declared value, invoice value, invoice amount',
  deliveryCharge: 'shipping charges, delivery charges',
  codFee: 'cod charges, cod fee',
  discount: 'discount, total discount',
  name: 'name',
  firstName: 'first name',
  lastName: 'last name',
  mobile: 'mobile, mobile no, mobile number, phone, phone no, phone number, contact no, contact number',
  address: 'address, full address',
  addressLine1: 'address line 1, address 1',
  addressLine2: 'address line 2, address 2, landmark',
  city: 'city',
  state: 'state',
  pinCode: 'pin code, pin, postcode, postal code, zip, zip code',
  country: 'country',
  contents: 'contents, description, product description, item description',
  pieces: 'total quantity',
  weightKg: 'weight kg, weight kgs, weight in kg, weight in kgs, actual weight kg',
  weightGrams: 'weight g, weight gm, weight gms, weight grams, weight in grams, weight in gms',
  length: 'length',
  breadth: 'breadth, width',
  height: 'height',
  sku: 'sku, sku code',
  title: 'product name, item name, product, item',
  quantity: 'quantity, qty',
  unitPrice: 'unit price, price',
  taxRate: 'tax rate, gst rate',
  hsn: 'hsn, hsn code',
};

const BUYER = /^(?:consignee|customer|recipient|receiver|buyer|shipping|delivery|destination)+s?(?!tate)/;

type Holds = Omit<LayoutColumn, 'header'>;

const BY_KEY = new Map<string, Holds>([
  ...Object.entries(HEADERS).flatMap(([field, names]) =>
    names.split(', ').map((name) => [headerKey(name), { field: field as BookingField, text: '' }] as const),
  ),
  ...BUILT_IN_LAYOUTS.flatMap(({ columns }) => columns).map(
    ({ header, ...holds }) => [headerKey(header), holds] as const,
  ),
]);

function holdsOf(header: string): Holds | undefined {
  const keys = keysOf(header);
  return [...keys, ...keys.map((key) => key.replace(BUYER, ''))].map((key) => BY_KEY.get(key)).find(Boolean);
}

export async function readTemplate(file: Buffer): Promise<LayoutColumn[]> {
  const { names } = await readTable(file, (row) => row.filter(holdsOf).length);
  // Blank columns between others are kept, as a courier may read by position.
  const headers = names.slice(names.findIndex(Boolean), names.findLastIndex(Boolean) + 1);
  if (headers.length > COURIER_LIMITS.columns)
    throw invalid('file', `The template has more than ${COURIER_LIMITS.columns} columns`);
  if (headers.length < 2 || headers.some((header) => header.includes('\uFFFD')))
    throw invalid(
      'file',
      "The file has no row of headers. Choose the courier's template for booking in bulk",
    );
  return headers.map((header) => ({ header, field: '', text: '', ...holdsOf(header) }));
}
