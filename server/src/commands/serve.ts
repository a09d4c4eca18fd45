import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { createApp } from '../app';
import { fillDemo } from '../demo/fill-demo';
import { demoLogins } from '../demo/people';
import { adoptBuiltInReleases } from '../releases/built-in';
import { foundShop, isDemoShop } from '../shop/found-shop';
import { causeOf, OperatorError } from '../shop/operator-error';
import type { Settings } from '../shop/settings';
import type { Shop } from '../shop/shop';
import { ensureSuperAdmin } from '../users/super-admins';
import type { Terminal } from './terminal';
import { withShop } from './with-shop';

/** How long requests that are under way get to finish, once the server is told to stop. */
const GRACE_MS = 5_000;

async function listen(app: FastifyInstance, { port, host }: Settings): Promise<string> {
  try {
    await app.listen({ port, host });
  } catch (error) {
    throw new OperatorError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is already in use, so stop the program that has it or set PORT to another number.`
        : `Haat cannot listen on ${host}, port ${port} (${causeOf(error)}), so check HOST and PORT.`,
    );
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`;
}

async function describeDemo(shop: Shop, askedFor: boolean): Promise<string[]> {
  if (!(await isDemoShop(shop.db))) {
    return askedFor
      ? [
          '',
          'This shop is a real one, so --demo added nothing. For a demo, set HAAT_DATA_DIR to a new folder.',
        ]
      : [];
  }
  const logins = (await demoLogins(shop)).map(
    ({ role, email, password }) => `  ${role.padEnd(13)}${email.padEnd(25)}${password}`,
  );
  return logins.length > 0
    ? ['', 'This is a demo shop. Log in as:', ...logins]
    : ['', 'This is a demo shop. To get a login, run `haat admin create EMAIL`.'];
}

async function describeOwner(shop: Shop): Promise<string[]> {
  const owner = await ensureSuperAdmin(shop);
  if (!owner) return [];
  const password = shop.settings.adminPassword
    ? 'the password in HAAT_ADMIN_PASSWORD'
    : `the password ${owner.password} (shown only this once)`;
  return ['', `Log in as the super admin ${owner.email} with ${password}`];
}

export function serve(terminal: Terminal, { demo = false }: { demo?: boolean }): Promise<void> {
  return withShop(terminal, async (shop) => {
    await foundShop(shop, demo ? (trx) => fillDemo(shop, trx, terminal.packageRoot) : undefined);
    await adoptBuiltInReleases(shop, terminal.packageRoot, terminal.warn);
    const demoLines = await describeDemo(shop, demo);
    const ownerLines = await describeOwner(shop);
    const app = await createApp(shop);
    const url = await listen(app, shop.settings).catch((error: unknown) => {
      // The account exists now, and its password would never be shown again.
      if (ownerLines.length > 0) terminal.print(ownerLines.join('\n').trim());
      throw error;
    });
    const stop = terminal.stopRequested();
    terminal.print([`Haat is open at ${url}`, ...demoLines, ...ownerLines].join('\n'));

    await stop;
    const cutOff = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
    await app.close();
    clearTimeout(cutOff);
  });
}
