import type { Flag, Sequenced } from './columns';

/** A layout that the merchant added, or their version of a built-in one. */
interface CourierLayouts extends Sequenced {
  id: string;
  /** JSON. */
  layout: string;
}

/** Cash that reached the shop for an order. */
interface CashPayments extends Sequenced {
  id: string;
  order_id: string;
  /** Below zero, the courier took money back. */
  amount_paise: number;
  /** YYYY-MM-DD. Empty, like the next two, if the courier's file did not say. */
  paid_on: string;
  batch: string;
  utr: string;
  /** Someone marked the order as paid, with no file. */
  by_hand: Flag;
  actor_id: string;
  created_at: number;
}

export interface CourierTables {
  courier_layouts: CourierLayouts;
  cash_payments: CashPayments;
}
