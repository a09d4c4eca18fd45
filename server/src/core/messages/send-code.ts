import { CODE_MINUTES } from '@haat/shared-contracts/guests/one-time-code';
import { PATHS } from '@haat/shared-contracts/paths';
import { emailKey } from '@haat/shared-contracts/text/email';
import type { User } from '@haat/shared-contracts/users/user';
import type { Db, Row } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Letter } from '../../platform/letters/letter';
import { tooMany } from '../../platform/rate-limits/limiter';
import { queueMail } from '../mail/outbox';
import { takeCode } from './allowances';
import { callGateway, mayHaveBeenSent } from './call-gateway';
import { readGateway, recordFailure } from './gateway';
import { createCode, type CodeSubject } from './one-time-codes';

function cannotSend(): Refusal {
  return new Refusal(503, 'The code cannot be sent just now. Please try again later, or contact the shop');
}

/** It goes at once and not through the outbox: the shopper is waiting, and must hear if it cannot be sent. */
export async function sendCodeToMobile(db: Db, mobile: string, subject: CodeSubject): Promise<void> {
  const gateway = await readGateway(db);
  if (!gateway) throw new Refusal(409, 'This shop does not send codes to mobiles');
  const taken = await takeCode(db, mobile, gateway.settings);
  if (taken.exhausted) {
    if (taken.exhausted.whose === 'recipient')
      throw tooMany('codes for this number', taken.exhausted.resetsAt);
    await recordFailure(db, "The day's limit of codes was reached");
    throw cannotSend();
  }
  const { code, withdraw } = await createCode(db, subject);
  const outcome = await callGateway(db, gateway, { kind: 'code', mobile, values: { code } });
  if (mayHaveBeenSent(outcome)) return;
  await withdraw();
  await taken.giveBack();
  throw cannotSend();
}

export async function mailClaimCode(db: Db, user: User): Promise<void> {
  const { exhausted } = await takeCode(db, emailKey(user.email));
  if (exhausted) throw tooMany('codes for this email', exhausted.resetsAt);
  await queueMail(db, { user_id: user._id, kind: 'claim-code', order_id: null });
}

/** The code is made when the mail is sent, so that it does not expire in the outbox. */
export async function writeClaimCodeLetter(
  db: Db,
  user: Row<'users'>,
  publicUrl: string,
): Promise<{ letter: Letter; withdraw: () => Promise<unknown> }> {
  const { code, withdraw } = await createCode(db, ['claim', user.id, user.email_key ?? '']);
  const letter = {
    subject: 'Your one-time code',
    heading: `Your code is ${code}`,
    paragraphs: [
      `Enter it within ${CODE_MINUTES} minutes, to add the orders that you placed without an account to your account.`,
      'If you did not ask for it, ignore this mail. Do not share the code with anyone.',
    ],
    button: { label: 'My Orders', url: publicUrl + PATHS.myOrders },
  };
  return { letter, withdraw };
}
