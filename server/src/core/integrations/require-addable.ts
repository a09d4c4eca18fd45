import { countOf } from '../../platform/database/count';
import type { Db } from '../../platform/database/tables';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { mayReach } from '../../platform/http/outbound';

const MAX_EACH = 50;

/** Checks that a service or a webhook can be added at that address. */
export async function requireAddable(db: Db, table: 'services' | 'webhooks', url: string): Promise<void> {
  if (!mayReach('own-network', url)) throw invalid('url', 'URL must be the address of a server of yours');
  if ((await countOf(db.selectFrom(table))) >= MAX_EACH)
    throw new Refusal(409, `A shop can have at most ${MAX_EACH} ${table}. Remove one first`);
}
