import type { Sequenced } from './columns';

export type OrderMailKind = 'placed' | 'dispatched' | 'delivered' | 'cancelled';

/** A mail still to be sent. It is written only when it goes, so no address or link is stored here. */
interface Outbox extends Sequenced {
  id: string;
  user_id: string;
  kind: OrderMailKind | 'password-reset' | 'password-changed';
  order_id: string | null;
  created_at: number;
  /** Moved ahead while a process is sending it, and after a refusal. */
  due_at: number;
  refusals: number;
}

interface PasswordResets {
  token_hash: string;
  user_id: string;
  /** Taken from the password that the link may replace, so changing the password ends the link. */
  password_mark: string;
  expires_at: number;
}

export interface MailTables {
  outbox: Outbox;
  password_resets: PasswordResets;
}
