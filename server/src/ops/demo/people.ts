import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type { User } from '@haat/shared-contracts/users/user';
import { array, object, string } from 'yup';
import { saveAddress } from '../../core/addresses/addresses';
import { generatePassword, hashPassword, passwordMatches } from '../../core/users/passwords';
import type { Login } from '../../core/users/super-admins';
import { findByEmail, insertUser, type NewUser } from '../../core/users/users';
import type { Trx } from '../../platform/database/tables';
import { writeAtomically } from '../../platform/files/folder-store';
import type { Runtime } from '../../platform/runtime/runtime';

export interface DemoLogin extends Login {
  role: string;
}

export const DEMO_ADDRESS: AddressFields = {
  name: 'Demo Shopper',
  mobile: '9000000000',
  flat: '12, Demo Apartments',
  landmark: 'Near the flower market',
  street: '4th Cross, Jayanagar',
  city: 'Bengaluru',
  state: 'Karnataka',
  country: 'India',
  pinCode: '560011',
};

function loginsFile(runtime: Runtime): string {
  return path.join(runtime.settings.dataDir, 'demo-logins.json');
}

export async function addDemoPeople(
  runtime: Runtime,
  trx: Trx,
): Promise<Record<'shopper' | 'admin' | 'superAdmin', User>> {
  const logins: DemoLogin[] = [];
  async function add(role: string, person: Omit<NewUser, 'passwordHash'>): Promise<User> {
    const password = generatePassword();
    const user = await insertUser(trx, { ...person, passwordHash: await hashPassword(password) });
    if (!user) throw new Error(`${person.email} exists in a shop that should be new`);
    logins.push({ role, email: user.email, password });
    return user;
  }
  const shopper = await add('Shopper', { username: 'Demo Shopper', email: 'shopper@haat.example' });
  const admin = await add('Admin', { username: 'Demo Admin', email: 'admin@haat.example', isAdmin: true });
  const superAdmin = await add('Super admin', {
    username: 'Demo Super Admin',
    email: 'superadmin@haat.example',
    isSuperAdmin: true,
  });
  await saveAddress(trx, shopper._id, DEMO_ADDRESS);
  // Written before the accounts are committed, so they never exist without their passwords.
  await writeAtomically(loginsFile(runtime), `${JSON.stringify(logins, null, 2)}\n`);
  return { shopper, admin, superAdmin };
}

const savedLoginsSchema = array(
  object({ role: string().required(), email: string().required(), password: string().required() }).required(),
).required();

/** A missing or damaged file holds none, and never stops the shop from starting. */
async function savedLogins(runtime: Runtime): Promise<DemoLogin[]> {
  try {
    return savedLoginsSchema.validateSync(JSON.parse(await readFile(loginsFile(runtime), 'utf8')));
  } catch {
    return [];
  }
}

/** Those of the saved logins that still work. */
export async function demoLogins(runtime: Runtime): Promise<DemoLogin[]> {
  const kept = await savedLogins(runtime);
  const working = await Promise.all(
    kept.map(async ({ email, password }) =>
      passwordMatches((await findByEmail(runtime.db, email))?.password_hash, password),
    ),
  );
  return kept.filter((_, index) => working[index]);
}
