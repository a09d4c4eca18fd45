/** What the API sends. Amounts are rupees; dates are ISO 8601 in UTC. Fields are only ever added. */

import type { OrderStatus } from './order-status';

export interface Timestamps {
  createdAt: string;
  updatedAt: string;
}

export interface Roles {
  isAdmin: boolean;
  isSuperAdmin: boolean;
}

export interface User extends Roles, Timestamps {
  _id: string;
  username: string;
  email: string;
  /** Empty until the person uploads a picture. */
  imageUrl: string;
}

/** Another person, as far as anyone may know them. */
export interface UserName {
  _id: string;
  username: string;
}

export interface AddressFields {
  /** The recipient. Empty means the account's own name. */
  name: string;
  mobile: string;
  flat: string;
  landmark: string;
  street: string;
  city: string;
  state: string;
  country: string;
  pinCode: string;
}

export interface Address extends AddressFields {
  _id: string;
}

export interface Named {
  _id: string;
  name: string;
}

export interface SubCategory extends Named {
  description: string;
}

export interface Category extends Named {
  description: string;
  subCategories: SubCategory[];
}

export interface Variant {
  _id: string;
  /** Such as `{ Size: 'M' }`. Empty for a plain product. */
  options: Record<string, string>;
  sku: string | null;
  price: number;
  mrp: number | null;
  quantity: number;
}

export interface Product extends Timestamps {
  _id: string;
  title: string;
  description: string;
  imageUrl: string;
  brand: string;
  /** The lowest price among the variants. */
  price: number;
  /** The stock of all variants together. */
  quantity: number;
  sold: number;
  /** Never empty. */
  variants: Variant[];
  categoryObj: Named;
  subCategoryObj: Named;
  userObj: UserName;
}

export interface Totals {
  total: number;
  tax: number;
  grandTotal: number;
}

export interface CartLine {
  product: Product;
  variant: string;
  count: number;
  /** Today's price of the variant. */
  price: number;
  /** False once the product has been deleted. Such a line is left out of the totals. */
  available: boolean;
}

export interface Cart extends Totals, Timestamps {
  _id: string;
  products: CartLine[];
  userObj: UserName;
}

export interface OrderedProduct {
  _id: string;
  title: string;
  imageUrl: string;
}

/** A copy made when the order was placed. Clients may read the product's fields here or under `product`. */
export interface OrderLine extends OrderedProduct {
  product: OrderedProduct;
  brand: string;
  categoryName: string;
  variant: string;
  options: Record<string, string>;
  count: number;
  price: number;
}

export interface Order extends Totals, Timestamps {
  _id: string;
  products: OrderLine[];
  paymentType: 'COD';
  orderStatus: OrderStatus;
  orderBy: UserName;
  shippingAddress: AddressFields;
  /** Counts the changes made to the order. */
  __v: number;
}

/** A line of a refused order, as it stands today. */
export interface CurrentLine {
  product: string;
  variant: string;
  title: string;
  price: number;
  stock: number;
  available: boolean;
}

/** The `data` of the 409 that refuses an order. It lists every line of the order. */
export interface OrderConflict extends Totals {
  reason: 'price-changed' | 'out-of-stock' | 'unavailable';
  lines: CurrentLine[];
}
