/** The tables as queries see them. Times are milliseconds since 1970 UTC, and money is paise. */

import type { StaffRole } from '@haat/shared-contracts/api/access';
import type { Kysely, Selectable, Transaction } from 'kysely';
import type { BackgroundJobTables } from './tables/background-jobs';
import type { CatalogTables } from './tables/catalog';
import type { Dated, Flag, Sequenced } from './tables/columns';
import type { CourierTables } from './tables/couriers';
import type { GuestTables } from './tables/guests';
import type { ImportTables } from './tables/imports';
import type { IntegrationTables } from './tables/integrations';
import type { InvoiceTables } from './tables/invoices';
import type { MailTables } from './tables/mail';
import type { OfferTables } from './tables/offers';
import type { OrderTables } from './tables/orders';
import type { PictureTables } from './tables/pictures';
import type { ReleaseTables } from './tables/releases';
import type { ReturnTables } from './tables/returns';
import type { SearchTables } from './tables/search';
import type { SettingsTables } from './tables/settings';
import type { StaffTables } from './tables/staff';

interface Users extends Sequenced, Dated {
  id: string;
  username: string;
  /** Null once the user is deleted, like `email_key` and `password_hash`. */
  email: string | null;
  email_key: string | null;
  password_hash: string | null;
  /** Set only for a buyer without an account, who has no e-mail or password. */
  guest_mobile: string | null;
  image_url: string;
  is_admin: Flag;
  is_super_admin: Flag;
  staff_role: StaffRole | null;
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
  is_default: Flag;
  created_at: number;
}

export interface Tables
  extends
    CatalogTables,
    SearchTables,
    ImportTables,
    OfferTables,
    OrderTables,
    ReturnTables,
    InvoiceTables,
    CourierTables,
    SettingsTables,
    StaffTables,
    MailTables,
    GuestTables,
    PictureTables,
    BackgroundJobTables,
    ReleaseTables,
    IntegrationTables {
  migrations: { name: string; applied_at: number };
  shop_facts: { name: string; value: string };
  users: Users;
  sessions: { token_hash: string; user_id: string; created_at: number; expires_at: number };
  addresses: Addresses;
  carts: Dated & { user_id: string };
  cart_lines: {
    user_id: string;
    variant_id: string;
    position: number;
    count: number;
    seen_price_paise: number | null;
  };
  wishlist: Sequenced & { user_id: string; product_id: string };
  /** `reply` is null while the first request is running. */
  request_keys: {
    user_id: string;
    key: string;
    fingerprint: string;
    reply: string | null;
    created_at: number;
  };
  rate_limits: { key: string; used: number; resets_at: number };
}

export type Db = Kysely<Tables>;
export type Trx = Transaction<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
