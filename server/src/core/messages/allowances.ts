/** The limits that keep a gateway's bill down. They hold even where `HAAT_RATE_LIMIT` is off. */

import type { Gateway, GatewaySettings } from '@haat/shared-contracts/messages/gateway';
import { DAY_MS, indiaDate } from '../../platform/database/india-time';
import type { Db } from '../../platform/database/tables';
import { tokenHash } from '../../platform/database/token-hash';
import { sharedCounters, type Allowance, type Use } from '../../platform/rate-limits/counters';

const MESSAGES_PER_MOBILE_A_DAY = 12;
const CODES_PER_RECIPIENT = { inTenMinutes: 3, aDay: 6 };

type Counter = keyof Gateway['sentToday'];

/** Whose allowance is used up, and when it resets. */
export interface Exhausted {
  whose: 'recipient' | 'shop';
  resetsAt: number;
}

export type Taken = { exhausted: Exhausted } | { exhausted?: undefined; giveBack(): Promise<void> };

type OwnedAllowance = Allowance & Pick<Exhausted, 'whose'>;

function shopKey(counter: Counter): string {
  return `${counter} ${indiaDate(Date.now())}`;
}

function shopAllowance(counter: Counter, max: number): OwnedAllowance {
  return { whose: 'shop', key: shopKey(counter), max, windowMs: DAY_MS };
}

function recipientAllowance(
  counter: Counter,
  recipient: string,
  max: number,
  windowMs: number,
): OwnedAllowance {
  return { whose: 'recipient', key: tokenHash(`${counter} ${windowMs} ${recipient}`), max, windowMs };
}

/** Takes one use of every allowance, or of none if any is used up. */
async function takeAll(db: Db, allowances: OwnedAllowance[]): Promise<Taken> {
  const counters = sharedCounters(db);
  const taken = new Map<string, Use>();
  async function giveBack(): Promise<void> {
    for (const [key, use] of taken) await counters.giveBack(key, use);
  }
  for (const allowance of allowances) {
    const use = await counters.take(allowance);
    if (!use.granted) {
      await giveBack();
      return { exhausted: { whose: allowance.whose, resetsAt: use.resetsAt } };
    }
    taken.set(allowance.key, use);
  }
  return { giveBack };
}

export function takeMessage(db: Db, mobile: string, { dailyMessages }: GatewaySettings): Promise<Taken> {
  return takeAll(db, [
    recipientAllowance('messages', mobile, MESSAGES_PER_MOBILE_A_DAY, DAY_MS),
    shopAllowance('messages', dailyMessages),
  ]);
}

/** Codes have a daily limit of their own, so a flood of them stops no order's message. A mailed code has none. */
export function takeCode(db: Db, recipient: string, gateway?: GatewaySettings): Promise<Taken> {
  return takeAll(db, [
    recipientAllowance('codes', recipient, CODES_PER_RECIPIENT.inTenMinutes, 10 * 60_000),
    recipientAllowance('codes', recipient, CODES_PER_RECIPIENT.aDay, DAY_MS),
    ...(gateway ? [shopAllowance('codes', gateway.dailyCodes)] : []),
  ]);
}

export async function sentToday(db: Db): Promise<Gateway['sentToday']> {
  const used = async (counter: Counter): Promise<number> =>
    (await db.selectFrom('rate_limits').select('used').where('key', '=', shopKey(counter)).executeTakeFirst())
      ?.used ?? 0;
  return { messages: await used('messages'), codes: await used('codes') };
}
