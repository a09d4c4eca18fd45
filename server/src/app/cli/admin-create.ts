import { looksLikeEmail } from '@haat/shared-contracts/text/email';
import { generatePassword } from '../../core/users/passwords';
import { createSuperAdmin } from '../../core/users/super-admins';
import { initializeShop } from '../../ops/setup/initialize-shop';
import { OperatorError } from '../../platform/errors/operator-error';
import type { Terminal } from './terminal';
import { withRuntime } from './with-runtime';

export async function adminCreate(terminal: Terminal, email: string): Promise<void> {
  if (!looksLikeEmail(email)) throw new OperatorError('Give an e-mail address like name@example.in.');
  await withRuntime(terminal, async (runtime) => {
    await initializeShop(runtime);
    const { adminPassword } = runtime.settings;
    const password = adminPassword ?? generatePassword();
    const outcome = await createSuperAdmin(runtime, { email, password });
    terminal.print(
      outcome === 'created'
        ? `${email} is now a super admin.`
        : `${email} is a super admin with a new password, and is logged out everywhere.`,
    );
    terminal.print(
      adminPassword ? 'The password is the one in HAAT_ADMIN_PASSWORD.' : `Password: ${password}`,
    );
  });
}
