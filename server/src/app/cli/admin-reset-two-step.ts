import { withUser } from '../../core/users/accounts';
import { resetTwoStep } from '../../core/users/two-step/reset';
import { findByEmail } from '../../core/users/users';
import { initializeShop } from '../../ops/setup/initialize-shop';
import { OperatorError } from '../../platform/errors/operator-error';
import type { Terminal } from './terminal';
import { withRuntime } from './with-runtime';

export async function adminResetTwoStep(terminal: Terminal, email: string): Promise<void> {
  await withRuntime(terminal, async (runtime) => {
    await initializeShop(runtime);
    const found = await findByEmail(runtime.db, email);
    if (!found) throw new OperatorError(`No account has the e-mail ${email}.`);
    const wasOn = await withUser(runtime, found.id, (trx, user) =>
      resetTwoStep(trx, 'haat admin reset-two-step', user),
    );
    terminal.print(
      wasOn
        ? `Two-step login is now off for ${email}, who is logged out everywhere.`
        : `${email} does not use two-step login, so nothing was changed.`,
    );
  });
}
