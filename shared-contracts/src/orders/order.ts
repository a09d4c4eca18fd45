import type { OrderStatus } from './order-status';
import type { AddressFields } from '../addresses/address';
import type { Timestamps, Totals } from '../api/common';
import type { UserName } from '../users/user';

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
