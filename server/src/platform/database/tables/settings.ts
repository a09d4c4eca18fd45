import type { Sequenced } from './columns';

interface ShopSettings {
  section: string;
  /** JSON. */
  value: string;
  /** JSON: the part of `value` that goes into every page. */
  facts: string;
  /** Repeats the section's picture, if it has one, for backups and checks. */
  image_url: string;
}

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

export interface SettingsTables {
  store_settings: ShopSettings;
  audit_log: AuditLog;
}
