import type { Order } from '@haat/shared-contracts/entities';
import type { Trx } from '../database/tables';

/** Called in the transaction that gave the order its status. Only some statuses have a mail. */
export async function queueOrderMail(trx: Trx, order: Order): Promise<void> {}
