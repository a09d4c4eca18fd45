import type { PriceChoice } from '@haat/shared-contracts/settings/settings';
import type { Dialect } from '../database/dialect';
import type { Db, Row, Trx } from '../database/tables';
import type { Letter } from '../letters/letter';
import type { MobileMessage } from '../letters/mobile-message';

/** What a lower layer asks of a higher one, where it needs a result. */
export interface Hooks {
  /** The paths of all live and canary releases' pages. */
  livePagePaths(db: Db): Promise<string[]>;
  merchantLetter(db: Db, mail: Row<'outbox'>, publicUrl: string): Promise<Letter>;
  /** `guest` is where the letter goes if the buyer has no account. */
  orderLetter(
    db: Db,
    mail: Row<'outbox'>,
    publicUrl: string,
  ): Promise<{ letter: Letter; guest?: { name: string; address: string } }>;
  /** Undefined if the message should no longer be sent. */
  orderMessage(db: Db, queued: Row<'outbox'>, publicUrl: string): Promise<MobileMessage | undefined>;
  /** `withdraw` cancels the letter's reset link, if the mail could not be sent. */
  passwordLetter(
    db: Db,
    mail: Row<'outbox'>,
    user: Row<'users'>,
    publicUrl: string,
  ): Promise<{ letter: Letter; withdraw?: () => Promise<unknown> }>;
  /** Issues any invoice or credit note that a locked order is now due. Call it last in the transaction. */
  settleDocuments(trx: Trx, dialect: Dialect, orderId: string): Promise<void>;
  /** Holds off price edits until the transaction ends, and converts the prices if asked. Returns the choice that it used. */
  prepareTaxChange(
    trx: Trx,
    dialect: Dialect,
    change: { switchTo?: boolean; existingPrices?: PriceChoice },
  ): Promise<PriceChoice | undefined>;
}
