import { DAY_MS } from '../../../platform/database/india-time';
import type { Row, Trx } from '../../../platform/database/tables';
import { invalid, type Refusal } from '../../../platform/errors/refusal';
import { tooMany } from '../../../platform/rate-limits/limiter';
import { APP_CODE, stepOfCode } from './authenticator';
import { spendRecoveryCode } from './recovery-codes';

const FREE_TRIES = 5;

/** A minute after the fifth wrong code in a row, and twice as long after each further one, up to a day. */
function lockMs(failures: number): number {
  return Math.min(60_000 * 2 ** (failures - FREE_TRIES), DAY_MS);
}

/**
 * Uses up an app's code or a recovery code. The user's row must be locked. A refusal is returned and not thrown, so
 * that the transaction commits the count of wrong codes.
 */
export async function spendCode(
  trx: Trx,
  twoStep: Row<'two_step_logins'>,
  typed: string,
): Promise<Refusal | undefined> {
  const code = typed.replace(/\s/g, '');
  const now = Date.now();
  const update = trx.updateTable('two_step_logins').where('user_id', '=', twoStep.user_id);

  // A recovery code is too long to guess, so it works during a lock that somebody else has caused.
  if (!APP_CODE.test(code)) {
    if (!(await spendRecoveryCode(trx, twoStep.user_id, code))) {
      return invalid('code', 'That is neither a code of 6 digits nor an unused recovery code');
    }
    await update.set({ failures: 0, locked_until: 0 }).execute();
    return undefined;
  }

  if (twoStep.locked_until > now) return tooMany('wrong codes', twoStep.locked_until);
  const step = stepOfCode(twoStep.secret, code);
  if (step === null) {
    const failures = twoStep.failures + 1;
    await update
      .set({ failures, locked_until: failures < FREE_TRIES ? 0 : now + lockMs(failures) })
      .execute();
    return invalid('code', "That code is wrong. If it keeps failing, check your phone's clock");
  }
  if (step <= twoStep.last_step) return invalid('code', 'That code has been used. Wait for the next one');
  await update.set({ last_step: step, failures: 0, locked_until: 0 }).execute();
  return undefined;
}
