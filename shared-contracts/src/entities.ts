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

/** What a merchant has set for a product or a sub-category. What a product leaves unset, its sub-category decides. */
export interface TaxRule {
  /** Empty when unset. */
  hsn: string;
  /** In percent. Null when unset. */
  rate: number | null;
  /** A piece whose taxable value is above `stepAbove` rupees is taxed at `stepRate`. Both or neither are set. */
  stepAbove: number | null;
  stepRate: number | null;
}

export interface SubCategory extends Named {
  description: string;
  tax: TaxRule;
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
  /** Includes tax. */
  mrp: number | null;
  quantity: number;
  /** The percent that applies at this price. */
  taxRate: number;
  /** The price already holds the tax. */
  taxIncluded: boolean;
}

/** Such as Size, with S, M and L. */
export interface ProductOption {
  name: string;
  values: string[];
}

/** What the law asks a listing to declare. Each is empty unless given. */
export interface ProductDetails {
  /** The maker or importer, with an address. */
  maker: string;
  /** The country of origin. */
  origin: string;
  netQuantity: string;
  /** A row per line, with cells parted by `|`. */
  sizeChart: string;
}

export interface Product extends Timestamps {
  _id: string;
  title: string;
  description: string;
  /** The first of `images`. */
  imageUrl: string;
  images: string[];
  brand: string;
  /** The lowest price among the variants. */
  price: number;
  /** The stock of all variants together. */
  quantity: number;
  sold: number;
  /** Never empty. */
  variants: Variant[];
  /** The options and values that the variants use, in their order. Empty for a plain product. */
  options: ProductOption[];
  details: ProductDetails;
  /** The product's own rule. */
  tax: TaxRule;
  /** The product's own code, or else its sub-category's. */
  hsn: string;
  /** Only admins see a draft or an archived product, and nobody can buy one. */
  draft: boolean;
  archived: boolean;
  categoryObj: Named;
  subCategoryObj: Named;
  userObj: UserName;
}

/** `total` is the value before tax, whether or not prices include it, so the first two add up to the third. */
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
  sku: string | null;
  count: number;
  price: number;
  taxRate: number;
  taxIncluded: boolean;
}

/** Each is empty until it is set. */
export interface Tracking {
  courier: string;
  trackingNumber: string;
}

/** Matched by account or by the order's mobile number. */
export interface BuyerWarning {
  rejectedParcels: number;
  blocked: boolean;
}

export interface Order extends Totals, Timestamps, Tracking {
  _id: string;
  products: OrderLine[];
  paymentType: 'COD';
  orderStatus: OrderStatus;
  orderBy: UserName;
  shippingAddress: AddressFields;
  /** Only in the super admins' list, and only when there is something to warn of. */
  buyerWarning?: BuyerWarning;
  /** Counts the changes made to the order. */
  __v: number;
}

/** A line of a refused order, as it stands today. */
export interface CurrentLine {
  product: string;
  variant: string;
  title: string;
  price: number;
  taxRate: number;
  taxIncluded: boolean;
  stock: number;
  available: boolean;
}

/** The `data` of the 409 that refuses an order. It lists every line of the order. */
export interface OrderConflict extends Totals {
  reason: 'price-changed' | 'out-of-stock' | 'unavailable';
  lines: CurrentLine[];
}
