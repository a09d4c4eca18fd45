import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import type { ParcelState } from '@haat/shared-contracts/orders/parcel-state';
import type { Generated } from 'kysely';
import type { Dated, Flag, Sequenced } from './columns';

interface Orders extends Sequenced, Dated {
  id: string;
  buyer_id: string;
  buyer_name: string;
  /** JSON. */
  shipping_address: string;
  /** The last ten digits of the address's mobile number. */
  mobile_key: string;
  /** Empty unless it is a business order, like `business_name`. */
  buyer_gstin: string;
  business_name: string;
  /** The grand total less `tax_paise`: the discounted goods and the charges before tax, and the round-off. */
  total_paise: number;
  /** On the goods and on the charges. */
  tax_paise: number;
  discount_paise: number;
  /** With its tax, like `cod_fee_paise`. */
  delivery_paise: number;
  cod_fee_paise: number;
  round_off_paise: number;
  /** The offer may have been deleted since. */
  offer_id: string | null;
  /** JSON: its `OrderTerms`. Null if it has none. */
  terms: string | null;
  payment_type: 'COD';
  status: OrderStatus;
  version: number;
  idempotency_key: string | null;
  /** Of the goods as they were ordered. */
  fingerprint: string;
  /** Of the goods as they are now, once staff have changed them. */
  changed_fingerprint: Generated<string | null>;
  search_text: string;
  /** JSON. */
  campaign: string | null;
  courier: Generated<string>;
  tracking_number: Generated<string>;
  tracking_url: Generated<string>;
  /** Null unless the order is Dispatched. The next three are read only while it is set. */
  parcel_state: Generated<ParcelState | null>;
  parcel_reason: Generated<string>;
  parcel_since: Generated<number | null>;
  parcel_called_at: Generated<number | null>;
  /** The day of delivery, if the courier's report gave it. */
  reported_delivery_at: Generated<number | null>;
  /** For an exchange's replacement: the order whose goods it replaces. */
  exchange_for: Generated<string | null>;
  /** The part of the grand total that those goods have paid. */
  credit_paise: Generated<number>;
}

interface OrderLines {
  order_id: string;
  position: number;
  product_id: string;
  variant_id: string;
  title: string;
  image_url: string;
  brand: string;
  category_name: string;
  /** JSON. */
  options: string;
  sku: string | null;
  hsn: string;
  count: number;
  price_paise: number;
  /** In hundredths of a percent. */
  tax_rate: number;
  /** The price holds the tax. */
  tax_included: Flag;
  /** The line's share of the tax on the order's goods. The shares add up exactly, as do those below. */
  tax_paise: number;
  /** Comes off the price times the count. */
  discount_paise: number;
  /** Its share of delivery and the cash-on-delivery fee, with `charges_tax_paise` in it. */
  charges_paise: number;
  charges_tax_paise: number;
}

/** Who acted on an order, and when. */
interface OrderAction extends Sequenced {
  order_id: string;
  actor_id: string;
  created_at: number;
}

interface OrderChanges extends OrderAction {
  /** JSON: the `corrected` or the `tracking` of an event on the timeline. It never holds an address. */
  detail: string;
}

interface OrderReturns extends OrderAction {
  id: string;
  restocked: Flag;
  refund_note: string;
}

/** Once all of an order's line has come back, its returns add up to its taxable value and its tax exactly. */
interface ReturnLines {
  return_id: string;
  /** The position of the order's line. */
  position: number;
  count: number;
  taxable_paise: number;
  tax_paise: number;
}

/** A count is the sum over its shards. */
interface OrderCounts {
  /** When the orders were placed: days since 1970, in India. */
  day: number;
  status: OrderStatus;
  shard: number;
  orders: number;
}

/** An account and a mobile number that it used. The key is empty where there is no usable number. */
interface BuyerMobile {
  buyer_id: string;
  mobile_key: string;
}

export interface OrderTables {
  orders: Orders;
  order_lines: OrderLines;
  order_history: OrderAction & { status: OrderStatus };
  order_changes: OrderChanges;
  order_returns: OrderReturns;
  return_lines: ReturnLines;
  order_counts: OrderCounts;
  rejected_parcels: BuyerMobile & { parcels: number };
  /** A blocked buyer always has the row with the empty key. */
  buyer_blocks: BuyerMobile;
}
