/** What an order placed without an account has of its own, since anyone can type a mobile number. */
interface GuestOrders {
  order_id: string;
  /** Empty if none was given, like `email_key`. */
  email: string;
  email_key: string;
  /** Of the Idempotency-Key, which is a secret, since a repeat with it gets the link. */
  retry_hash: string | null;
}

interface OrderConfirmations {
  order_id: string;
  /** Null if a one-time code confirmed the order. */
  actor_id: string | null;
  created_at: number;
}

interface OneTimeCodes {
  id: string;
  /** Of what the code is for, and where it was sent. */
  subject_hash: string;
  code_hash: string;
  tries: number;
  expires_at: number;
}

export interface GuestTables {
  guest_orders: GuestOrders;
  order_confirmations: OrderConfirmations;
  one_time_codes: OneTimeCodes;
  /** An account gives a one-time code once for each number. */
  proved_mobiles: { user_id: string; mobile: string };
}
