import type { StaffRole } from '../api/access';

/** What an API key may be given, each with its words for the admin. A call names the scope that opens it. */
export const API_SCOPES = {
  'products:read': 'Read products, drafts and stock history',
  'products:write': 'Add, edit and archive products, and set stock',
  'orders:read': 'Read orders, with addresses and invoices',
  'orders:write': 'Change order statuses and tracking, and record returns',
  'users:read': 'Read users, with e-mail addresses',
  'reports:read': 'Read the dashboard and monthly reports',
} as const;
export type ApiScope = keyof typeof API_SCOPES;

export const WEBHOOK_EVENTS = {
  'order.placed': 'An order is placed',
  'order.status-changed': "An order's status changes",
  'order.changed': "An order's items, address, tracking, parcel state or returns change",
  'product.changed': 'A product is added, edited or archived',
  'stock.changed': "A product's stock changes",
  'user.deleted': 'A user is deleted',
} as const;
export type WebhookEvent = keyof typeof WEBHOOK_EVENTS;

/** A team's service answers under this, followed by its name. */
export const SERVICES_PATH = '/api/apps/';

/** The header in which a service gets the signed token that says who is calling. */
export const CALLER_HEADER = 'x-haat-caller';

/** That token's claims, besides `iss`, `aud`, `iat` and `exp`. A visitor has none of them. */
export interface CallerClaims {
  /** The user's id. */
  sub?: string;
  name?: string;
  email?: string;
  isAdmin?: boolean;
  isSuperAdmin?: boolean;
  staffRole?: StaffRole;
}
