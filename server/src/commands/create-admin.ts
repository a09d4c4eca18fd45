import { looksLikeEmail } from '@haat/shared-contracts/schemas/user';
import { foundShop } from '../shop/found-shop';
import { OperatorError } from '../shop/operator-error';
import { generatePassword } from '../users/passwords';
import { grantSuperAdmin } from '../users/super-admins';
import { withShop } from './with-shop';

export async function createAdmin(email: string): Promise<void> {
  if (!looksLikeEmail(email)) throw new OperatorError('Give an e-mail address like name@example.in.');
  await withShop(async (shop) => {
    const { adminPassword } = shop.settings;
    const password = adminPassword ?? generatePassword();
    await foundShop(shop);
    const outcome = await shop.db.transaction().execute(async (trx) => {
      await shop.dialect.lock(trx, 'roles');
      return grantSuperAdmin(trx, { email, password });
    });
    console.log(
      outcome === 'created'
        ? `${email} is a new super admin.`
        : `${email} is a super admin, with a new password.`,
    );
    console.log(adminPassword ? 'The password is the one in HAAT_ADMIN_PASSWORD.' : `Password: ${password}`);
  });
}
