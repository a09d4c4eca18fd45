/** The tables as queries see them. Times are milliseconds since 1970 UTC, and money is paise. */

import type { OrderStatus } from '@haat/shared-contracts/order-status';
import type { ReleaseAction } from '@haat/shared-contracts/releases/overview';
import type { Generated, Kysely, Selectable, Transaction } from 'kysely';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** Lists are ordered by `seq`, never by id. */
interface Sequenced {
  seq: Generated<number>;
}

interface Dated {
  created_at: number;
  updated_at: number;
}

interface Users extends Sequenced, Dated {
  id: string;
  username: string;
  /** Null once the user is deleted, like `email_key` and `password_hash`. */
  email: string | null;
  email_key: string | null;
  password_hash: string | null;
  image_url: string;
  is_admin: Flag;
  is_super_admin: Flag;
  search_text: string;
  deleted_at: number | null;
}

interface Addresses {
  id: string;
  user_id: string;
  name: string;
  mobile: string;
  flat: string;
  landmark: string;
  street: string;
  city: string;
  state: string;
  country: string;
  pin_code: string;
}

interface Categories extends Sequenced {
  id: string;
  name: string;
  slug: string;
  description: string;
}

interface Products extends Sequenced, Dated {
  id: string;
  category_id: string;
  sub_category_id: string;
  title: string;
  description: string;
  image_url: string;
  brand: string;
  /** The lowest among its variants, kept here so that an index can sort by it. */
  price_paise: number;
  sold: number;
  search_text: string;
  created_by: string;
  archived_at: number | null;
}

interface Variants {
  id: string;
  product_id: string;
  position: number;
  /** JSON. */
  options: string;
  sku: string | null;
  price_paise: number;
  mrp_paise: number | null;
  stock: number;
}

export type StockReason = 'opening' | 'edit' | 'order' | 'order-undone';

interface StockLedger extends Sequenced {
  variant_id: string;
  change: number;
  reason: StockReason;
  order_id: string | null;
  actor_id: string;
  created_at: number;
}

interface Orders extends Sequenced, Dated {
  id: string;
  buyer_id: string;
  buyer_name: string;
  /** JSON. */
  shipping_address: string;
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
  count: number;
  price_paise: number;
  /** In hundredths of a percent. */
  tax_rate: number;
  /** The line's share of the order's tax. The shares add up exactly. */
  tax_paise: number;
}

interface Releases extends Sequenced {
  /** The hash of `description`. */
  id: string;
  bundle: string;
  /** The text of `release.json`. */
  description: string;
  created_at: number;
  uses: Generated<number>;
  load_failures: Generated<number>;
  render_failures: Generated<number>;
  last_used_at: Generated<number>;
}

interface Bundles {
  name: string;
  live_id: string | null;
  canary_id: string | null;
  canary_percent: number;
  /** 1 once a team has chosen a release. Until then the bundle follows the built-in build. */
  promoted: Flag;
}

interface DeployTokens {
  id: string;
  bundle: string;
  label: string;
  token_hash: string;
  publish_only: Flag;
  created_at: number;
  revoked_at: number | null;
}

interface ReleaseChanges extends Sequenced {
  bundle: string;
  action: ReleaseAction;
  release_id: string | null;
  previous_id: string | null;
  percent: number | null;
  actor: string;
  created_at: number;
}

export interface Tables {
  migrations: { name: string; applied_at: number };
  shop_facts: { name: string; value: string };
  users: Users;
  sessions: { token_hash: string; user_id: string; created_at: number; expires_at: number };
  addresses: Addresses;
  categories: Categories;
  sub_categories: Categories & { category_id: string };
  products: Products;
  variants: Variants;
  stock_ledger: StockLedger;
  carts: Dated & { user_id: string };
  cart_lines: { user_id: string; variant_id: string; position: number; count: number };
  wishlist: Sequenced & { user_id: string; product_id: string };
  orders: Orders;
  order_lines: OrderLines;
  order_history: Sequenced & { order_id: string; status: OrderStatus; actor_id: string; created_at: number };
  releases: Releases;
  release_files: { release_id: string; bundle: string; name: string; integrity: string };
  bundles: Bundles;
  deploy_tokens: DeployTokens;
  release_changes: ReleaseChanges;
  rate_limits: { key: string; used: number; resets_at: number };
}

export type Db = Kysely<Tables>;
export type Trx = Transaction<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
