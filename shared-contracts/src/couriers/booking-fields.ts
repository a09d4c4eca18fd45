/** What a column of a booking sheet can hold, each with its name on screen. */

const ORDER_FIELDS = {
  reference: 'Order reference',
  orderDate: 'Order date and time',
  paymentMode: 'COD or Prepaid',
  codAmount: 'Cash to collect',
  orderValue: 'Value of the order',
  deliveryCharge: 'Delivery charge',
  codFee: 'Cash-on-delivery fee',
  discount: 'Discount on the order',
  name: 'Name',
  firstName: 'First name',
  lastName: 'Last name',
  mobile: 'Mobile',
  address: 'Whole address',
  addressLine1: 'Address line 1',
  addressLine2: 'Address line 2',
  city: 'City',
  state: 'State',
  pinCode: 'PIN code',
  country: 'Country',
  contents: 'Contents of the parcel',
  pieces: 'Pieces in the parcel',
  weightKg: 'Weight in kg',
  weightGrams: 'Weight in grams',
  length: 'Length in cm',
  breadth: 'Breadth in cm',
  height: 'Height in cm',
} as const;

/** A layout that has any of these gets a row for each item, and any other a row for each order. */
export const ITEM_FIELDS = {
  sku: 'Item: SKU',
  title: 'Item: name',
  quantity: 'Item: quantity',
  unitPrice: 'Item: price with tax',
  taxRate: 'Item: tax rate',
  hsn: 'Item: HSN',
} as const;

export const BOOKING_FIELDS = { ...ORDER_FIELDS, ...ITEM_FIELDS };

export type OrderField = keyof typeof ORDER_FIELDS;
export type ItemField = keyof typeof ITEM_FIELDS;
export type BookingField = OrderField | ItemField;

export const BOOKING_FIELD_NAMES = Object.keys(BOOKING_FIELDS) as BookingField[];
