import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { LoginWithCode } from '@haat/shared-contracts/two-step/inputs';
import type { CodeNeeded } from '@haat/shared-contracts/two-step/two-step';
import type { User } from '@haat/shared-contracts/users/user';
import type { Trx } from '../../platform/database/tables';
import { Incomplete, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { reservePicture } from '../media/pictures';
import { discardProfilePicture } from '../media/unused-pictures';
import { hashPassword, passwordMatches } from './passwords';
import { startSession } from './sessions';
import { setPassword } from './set-password';
import { spendCode } from './two-step/check-code';
import { findTwoStep } from './two-step/two-step-logins';
import { findByEmail, getUser, toUser, updateUser } from './users';

async function checkSecondStep(trx: Trx, userId: string, code?: string): Promise<Refusal | undefined> {
  const twoStep = await findTwoStep(trx, userId);
  if (!twoStep?.confirmed_at) return undefined;
  if (code) return spendCode(trx, twoStep, code);
  return new Incomplete(401, 'This account also needs the code from its authenticator app', {
    reason: 'two-step',
  } satisfies CodeNeeded);
}

/** The only way to a session, so nothing gets round two-step login. */
export async function logIn(
  runtime: Runtime,
  { email, password, code }: LoginWithCode,
): Promise<{ user: User; token: string }> {
  const wrong = new Refusal(401, 'The email or password is incorrect');
  const checked = await findByEmail(runtime.db, email);
  if (!(await passwordMatches(checked?.password_hash, password)) || !checked) throw wrong;
  const outcome = await runtime.db.transaction().execute(async (trx) => {
    // The password may have changed while it was being checked.
    await runtime.dialect.lockRows(trx, 'users', [checked.id]);
    const current = await findByEmail(trx, email);
    if (current?.password_hash !== checked.password_hash) throw wrong;
    const refusal = await checkSecondStep(trx, current.id, code);
    return refusal ?? { user: toUser(current), token: await startSession(trx, current.id) };
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}

/** Ends every session of the user except the one with `token`. */
export async function changePassword(
  runtime: Runtime,
  userId: string,
  password: string,
  token: string,
  basedOn?: BasedOn,
): Promise<User> {
  const passwordHash = await hashPassword(password);
  return withUser(runtime, userId, (trx, user) => {
    requireUnchanged(basedOn, user, 'account');
    return setPassword(trx, userId, passwordHash, token);
  });
}

/** Removes the old picture, so that deleting the user later leaves none of theirs behind. */
export async function changePicture(
  runtime: Runtime,
  userId: string,
  imageUrl: string,
  basedOn?: BasedOn,
): Promise<User> {
  await reservePicture(runtime, imageUrl);
  const { before, changed } = await withUser(runtime, userId, async (trx, user) => {
    requireUnchanged(basedOn, user, 'profile');
    return { before: user, changed: await updateUser(trx, userId, { image_url: imageUrl }) };
  });
  await discardProfilePicture(runtime, before);
  return changed;
}

/** Runs `work` in a transaction that locks the user's row, and plans by key. A deleted user gives a 404. */
export function withUser<Result>(
  { db, dialect }: Runtime,
  userId: string,
  work: (trx: Trx, user: User) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await dialect.planByKey(trx);
    return work(trx, await getUser(trx, userId, dialect.lockClause));
  });
}
