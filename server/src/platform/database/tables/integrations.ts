import type { WebhookEvent } from '@haat/shared-contracts/integrations/names';
import type { Sequenced } from './columns';

interface Created extends Sequenced {
  id: string;
  created_at: number;
}

interface ApiKeys extends Created {
  label: string;
  token_hash: string;
  /** JSON. */
  scopes: string;
  /** The super admin who made it, and for whom it acts. */
  user_id: string;
  revoked_at: number | null;
}

/** A message to one webhook. It stays after it has gone, as the log. */
interface WebhookOutbox extends Created {
  webhook_id: string;
  event: WebhookEvent;
  body: string;
  /** Moved ahead while a process is sending it, and after a failure. Null once it is delivered or given up. */
  due_at: number | null;
  tries: number;
  delivered_at: number | null;
  /** How the last try ended. */
  outcome: string;
}

/** A secret signs what the shop sends, so it cannot be stored as a hash. */
export interface IntegrationTables {
  services: Created & { name: string; url: string; secret: string };
  api_keys: ApiKeys;
  /** `events` is JSON. */
  webhooks: Created & { url: string; events: string; secret: string };
  webhook_outbox: WebhookOutbox;
}
