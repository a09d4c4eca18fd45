import type { Generated } from 'kysely';
import type { Sequenced } from './columns';

export type OrderMailKind = 'placed' | 'dispatched' | 'delivered' | 'cancelled';

/** A mail, or a message to a mobile, still to be sent. It is written only when it goes, so no address or link is stored here. */
interface Outbox extends Sequenced {
  id: string;
  user_id: string;
  channel: Generated<'mail' | 'mobile'>;
  /** JSON: the wording of an `update`. */
  content: string | null;
  kind:
    | OrderMailKind
    | 'merchant-day'
    | 'merchant-order'
    | 'tracking'
    | 'update'
    | 'claim-code'
    | 'password-reset'
    | 'password-changed';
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

/** The one SMS or WhatsApp gateway. */
interface MessageGateway {
  id: 'gateway';
  /** JSON. */
  settings: string;
  secret: string;
  /** Why the latest message was not sent. */
  failure: string | null;
  failed_at: number | null;
}

export interface MailTables {
  message_gateway: MessageGateway;
  outbox: Outbox;
  password_resets: PasswordResets;
}
