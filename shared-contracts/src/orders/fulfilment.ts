/** What the API sends about an order's way to the door and back. */

import type { AddressFields } from '../addresses/address';
import type { Tracking } from './order';
import type { UserName } from '../users/user';
import type { OrderStatus } from './order-status';

/** The most orders that one call changes or prints. */
export const ORDERS_AT_ONCE = 100;

/** Whom a buyer is shown, in place of a member of staff. */
export const THE_SHOP = 'the shop';

export interface ReturnedLine {
  variant: string;
  count: number;
}

export interface OrderReturn {
  _id: string;
  lines: ReturnedLine[];
  /** What the buyer paid for these pieces, with tax. */
  refund: number;
  /** This and the note are for super admins only. */
  restocked?: boolean;
  refundNote?: string;
}

/** Each has exactly one of the optional fields. */
export interface OrderEvent {
  at: string;
  by: string;
  status?: OrderStatus;
  /** The fields of the address that were corrected. */
  corrected?: (keyof AddressFields)[];
  tracking?: Tracking;
  returned?: OrderReturn;
}

export interface OrderTimeline {
  /** Oldest first. */
  events: OrderEvent[];
  /** The parcel has left the shop at least once, so the buyer cannot cancel. */
  sent: boolean;
}

/** What a super admin needs to know of an order's buyer before blocking them. */
export interface OrderBuyer {
  rejectedParcels: number;
  /** The buyer if they are blocked, or else a blocked account that used the order's mobile number. */
  blockedAccount: UserName | null;
  /** False for a super admin and for a deleted account. */
  blockable: boolean;
  /** The open orders that a block would cancel, and those with the courier, which it would leave. */
  inShop: number;
  withCourier: number;
}

export interface BlockOutcome {
  cancelled: string[];
  withCourier: string[];
}

export interface StatusOutcome {
  /** The orders that now have the status. */
  updated: string[];
  refused: { _id: string; reason: string }[];
}

/** The mobile numbers that stay blocked after their account was deleted. */
export interface DeletedBuyerBlock {
  /** The account's id, by which the block is lifted. */
  _id: string;
  mobiles: string[];
}
