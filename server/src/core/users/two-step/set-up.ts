/** What users do with their own two-step login. */

import type { TwoStepSetup, TwoStepStatus } from '@haat/shared-contracts/two-step/two-step';
import type { User } from '@haat/shared-contracts/users/user';
import type { Db, Trx } from '../../../platform/database/tables';
import { Refusal } from '../../../platform/errors/refusal';
import type { Runtime } from '../../../platform/runtime/runtime';
import { recordAudit } from '../../audit/record-audit';
import { readSection } from '../../settings/settings';
import { withUser } from '../accounts';
import { endSessionsOf } from '../sessions';
import { newSetup } from './authenticator';
import { spendCode } from './check-code';
import { countRecoveryCodes, replaceRecoveryCodes } from './recovery-codes';
import { findTwoStep, removeTwoStep } from './two-step-logins';

const ALREADY_ON = 'Two-step login is already on. To use another app, turn it off first';

export async function getStatus(db: Db, userId: string): Promise<TwoStepStatus> {
  const on = Boolean((await findTwoStep(db, userId))?.confirmed_at);
  return { on, recoveryCodesLeft: await countRecoveryCodes(db, userId) };
}

/** Each start has a new secret, so no secret is shown twice. */
export function startSetup(runtime: Runtime, userId: string): Promise<TwoStepSetup> {
  return withUser(runtime, userId, async (trx, user) => {
    if ((await findTwoStep(trx, userId))?.confirmed_at) throw new Refusal(409, ALREADY_ON);
    const setup = newSetup((await readSection(trx, 'identity')).name, user.email);
    const columns = { secret: setup.secret, last_step: 0, failures: 0, locked_until: 0 };
    await trx
      .insertInto('two_step_logins')
      .values({ user_id: userId, ...columns })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(columns))
      .execute();
    return setup;
  });
}

/** Runs `work` if two-step login is in the expected state and the code is right. */
async function withCode<Result>(
  runtime: Runtime,
  { userId, code, expected }: { userId: string; code: string; expected: 'started' | 'on' },
  work: (trx: Trx, user: User) => Promise<Result>,
): Promise<Result> {
  const outcome = await withUser(runtime, userId, async (trx, user) => {
    const twoStep = await findTwoStep(trx, userId);
    if (expected === 'started' && twoStep?.confirmed_at) throw new Refusal(409, ALREADY_ON);
    if (!twoStep || (expected === 'on' && !twoStep.confirmed_at)) {
      throw new Refusal(409, 'Two-step login is not set up');
    }
    return (await spendCode(trx, twoStep, code)) ?? work(trx, user);
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}

/** Ends every session but the one with `token`, since those gave no code. Returns the recovery codes. */
export function turnOn(runtime: Runtime, userId: string, code: string, token: string): Promise<string[]> {
  return withCode(runtime, { userId, code, expected: 'started' }, async (trx, user) => {
    await trx
      .updateTable('two_step_logins')
      .set({ confirmed_at: Date.now() })
      .where('user_id', '=', userId)
      .execute();
    await endSessionsOf(trx, userId, token);
    await recordAudit(trx, user, {
      action: 'user.two-step-on',
      subjectId: userId,
      summary: `Turned on two-step login for ${user.username}`,
    });
    return replaceRecoveryCodes(trx, userId);
  });
}

export function renewRecoveryCodes(runtime: Runtime, userId: string, code: string): Promise<string[]> {
  return withCode(runtime, { userId, code, expected: 'on' }, async (trx, user) => {
    await recordAudit(trx, user, {
      action: 'user.recovery-codes',
      subjectId: userId,
      summary: `Made new recovery codes for ${user.username}`,
    });
    return replaceRecoveryCodes(trx, userId);
  });
}

export async function turnOff(runtime: Runtime, userId: string, code: string): Promise<void> {
  await withCode(runtime, { userId, code, expected: 'on' }, (trx, user) => removeTwoStep(trx, user, user));
}
