import type { OrderStatus } from '@haat/shared-contracts/order-status';
import type { Dated, Flag, Sequenced } from './columns';

interface Orders extends Sequenced, Dated {
  id: string;
  buyer_id: string;
  buyer_name: string;
  /** JSON. */
  shipping_address: string;
  /** Before tax. */
  total_paise: number;
  tax_paise: number;
  payment_type: 'COD';
  status: OrderStatus;
  version: number;
  idempotency_key: string | null;
  fingerprint: string;
  search_text: string;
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
  /** The line's share of the order's tax. The shares add up exactly. */
  tax_paise: number;
}

export interface OrderTables {
  orders: Orders;
  order_lines: OrderLines;
  order_history: Sequenced & { order_id: string; status: OrderStatus; actor_id: string; created_at: number };
}
