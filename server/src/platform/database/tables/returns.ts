import type { RequestKind, RequestState } from '@haat/shared-contracts/returns/names';
import type { Dated, Sequenced } from './columns';

interface ReturnRequests extends Sequenced, Dated {
  id: string;
  order_id: string;
  kind: RequestKind;
  state: RequestState;
  reason: string;
  note: string;
  upi_id: string;
  answer: string;
  /** Set when an exchange is approved. */
  replacement_id: string | null;
  /** Set when the goods are received. */
  return_id: string | null;
}

interface ReturnRequestLines {
  request_id: string;
  /** The position of the order's line. */
  position: number;
  count: number;
  /** JSON: the variant that is wanted, with the difference in price that the buyer was shown. */
  exchange_for: string | null;
}

export interface ReturnTables {
  return_requests: ReturnRequests;
  return_request_lines: ReturnRequestLines;
  /** Kept out of the file store, whose pictures are public. */
  return_photos: { request_id: string; webp_base64: string };
  /** All that has been paid for a return, with the latest payment's time. */
  refund_payments: { return_id: string; amount_paise: number; reference: string; paid_at: number };
}
