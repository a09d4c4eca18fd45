import type { Sequenced } from './columns';

interface TwoStepLogins {
  user_id: string;
  /** In base 32. */
  secret: string;
  /** Null until a first code has shown that the user's app has the secret. */
  confirmed_at: number | null;
  /** The 30-second step of the last code that was accepted. Only a later one is accepted next. */
  last_step: number;
  /** Wrong codes since the last right one. */
  failures: number;
  locked_until: number;
}

interface BuyerNotes extends Sequenced {
  id: string;
  buyer_id: string;
  author_id: string;
  text: string;
  created_at: number;
}

export interface StaffTables {
  buyer_notes: BuyerNotes;
  two_step_logins: TwoStepLogins;
  recovery_codes: { user_id: string; code_hash: string };
}
