import type { Sequenced } from './columns';

interface AuditLog extends Sequenced {
  /** Null for a command or a deploy token. */
  actor_id: string | null;
  actor_name: string;
  action: string;
  subject_id: string;
  summary: string;
  before_json: string | null;
  after_json: string | null;
  search_text: string;
  created_at: number;
}

export interface StoreTables {
  /** `value` is JSON. `image_url` repeats the section's picture, if it has one, for backups and checks. */
  store_settings: { section: string; value: string; image_url: string };
  audit_log: AuditLog;
}
