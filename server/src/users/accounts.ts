import type { User } from '@haat/shared-contracts/entities';
import type { LoginInput, RegisterInput } from '@haat/shared-contracts/schemas/user';
import type { Trx } from '../database/tables';
import { Refusal } from '../http/refusal';
import { removeUnusedPicture, requirePicture } from '../media/pictures';
import type { Shop } from '../shop/shop';
import { hashPassword, passwordMatches } from './passwords';
import { endSessionsOf, startSession } from './sessions';
import { findByEmail, getUser, insertUser, toUser, updateUser } from './users';

export async function register(shop: Shop, { username, email, password }: RegisterInput): Promise<User> {
  const user = await insertUser(shop.db, { username, email, passwordHash: await hashPassword(password) });
  if (!user) throw new Refusal(409, 'An account with this email already exists');
  return user;
}

export async function logIn(
  shop: Shop,
  { email, password }: LoginInput,
): Promise<{ user: User; token: string }> {
  const wrong = new Refusal(401, 'The email or password is incorrect');
  const checked = await findByEmail(shop.db, email);
  if (!(await passwordMatches(checked?.password_hash, password)) || !checked) throw wrong;
  return shop.db.transaction().execute(async (trx) => {
    // The password may have changed while it was being checked.
    await shop.dialect.lockRows(trx, 'users', [checked.id]);
    const current = await findByEmail(trx, email);
    if (current?.password_hash !== checked.password_hash) throw wrong;
    return { user: toUser(current), token: await startSession(trx, current.id) };
  });
}

/** Ends every session but the one that asks. */
export async function changePassword(
  shop: Shop,
  userId: string,
  password: string,
  token: string,
): Promise<User> {
  const passwordHash = await hashPassword(password);
  return shop.db.transaction().execute(async (trx) => {
    const user = await updateUser(trx, userId, { password_hash: passwordHash });
    await endSessionsOf(trx, userId, token);
    return user;
  });
}

/** The old picture goes, so that deleting the user later leaves none of theirs behind. */
export async function changePicture(shop: Shop, user: User, imageUrl: string): Promise<User> {
  await requirePicture(shop.files, imageUrl);
  const changed = await updateUser(shop.db, user._id, { image_url: imageUrl });
  await removeUnusedPicture(shop, user.imageUrl);
  return changed;
}

/** A transaction on one user's data. Such transactions take turns, and none runs once the user is deleted. */
export function withUser<Result>(
  shop: Shop,
  userId: string,
  work: (trx: Trx, user: User) => Promise<Result>,
): Promise<Result> {
  return shop.db.transaction().execute(async (trx) => {
    await shop.dialect.lockRows(trx, 'users', [userId]);
    return work(trx, await getUser(trx, userId));
  });
}
