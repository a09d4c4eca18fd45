import type { FastifyInstance } from 'fastify';
import { createApp } from '../create-app';
import { fillDemo } from '../../ops/demo/fill-demo';
import { demoLogins } from '../../ops/demo/people';
import { drain, listen, STOP_DEADLINE_MS } from '../../platform/http/listener';
import { startPostman } from '../../core/mail/outbox-worker';
import { startPictureSweeper } from '../../core/media/sweep-pictures';
import { adoptBuiltInReleases } from '../../web/releases/built-in';
import { keepCatalogueWarm } from '../../catalog/search/live-catalogue';
import { causeOf, OperatorError } from '../../platform/runtime/operator-error';
import { foundShop, isDemoShop } from '../../ops/setup/initialize-shop';
import { readSettings } from '../../platform/runtime/settings';
import { openShopToServe, type Shop } from '../../platform/runtime/runtime';
import { spareMemory } from '../../platform/runtime/spare-memory';
import { ensureSuperAdmin } from '../../core/users/super-admins';
import type { Terminal } from './terminal';
import { withShop } from './with-runtime';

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

/** Returns the listening servers, and the lines that say where they are. */
async function open(
  shop: Shop,
  terminal: Terminal,
): Promise<{ apps: FastifyInstance[]; url: string; lines: string[] }> {
  const { settings } = shop;
  const app = await createApp(shop, (line) => terminal.warn(line));
  const metricsApp = settings.metrics && (await import('../../platform/monitoring/metrics')).createMetricsApp(app);
  const apps = metricsApp ? [app, metricsApp] : [app];
  try {
    const url = await listen(app, settings);
    const lines = [`Haat is open at ${url}`];
    if (metricsApp && settings.metrics) {
      lines.push(`Metrics are at ${await listen(metricsApp, settings.metrics, 'HAAT_METRICS_')}/metrics`);
    }
    return { apps, url, lines };
  } catch (error) {
    await Promise.all(apps.map(drain));
    throw error;
  }
}

export async function serve(terminal: Terminal, { demo = false }: { demo?: boolean }): Promise<void> {
  const settings = readSettings(terminal.env);
  if (settings.smtpUrl && !settings.publicUrl) {
    throw new OperatorError(
      'Set PUBLIC_URL to the address that shoppers use, like https://shop.example.in, because mail sent through SMTP_URL links to it.',
    );
  }
  spareMemory();
  // Migrating and filling a shop may take longer than a request is allowed, so they have connections of their own.
  const { demoLines, ownerLines } = await withShop(terminal, async (shop) => {
    await foundShop(shop, demo ? (trx) => fillDemo(shop, trx, terminal.packageRoot) : undefined);
    await adoptBuiltInReleases(shop, terminal.packageRoot, terminal.warn);
    return { demoLines: await describeDemo(shop, demo), ownerLines: await describeOwner(shop) };
  });
  function failToStart(error: unknown): never {
    // The account exists now, and its password would never be shown again.
    if (ownerLines.length > 0) terminal.print(ownerLines.join('\n').trim());
    throw error;
  }

  const shop = await openShopToServe(settings).catch(failToStart);
  let deadline: NodeJS.Timeout | undefined;
  try {
    const { apps, url, lines } = await open(shop, terminal).catch(failToStart);
    const stopPostman = startPostman(shop, settings.publicUrl ?? url, terminal.warn);
    const stopWarming = keepCatalogueWarm(shop, (error) =>
      terminal.warn(`The search index is behind (${causeOf(error)}).`),
    );
    const stopSweeping = startPictureSweeper(shop, (error) =>
      terminal.warn(`Unused pictures could not be removed (${causeOf(error)}).`),
    );
    const stop = terminal.stopRequested();
    terminal.print([...lines, ...demoLines, ...ownerLines].join('\n'));

    await stop;
    deadline = setTimeout(() => {
      terminal.warn('Haat stopped without waiting any longer for the database.');
      process.exit(1);
    }, STOP_DEADLINE_MS);
    await Promise.all([...apps.map(drain), stopPostman(), stopWarming(), stopSweeping()]);
  } finally {
    await shop.db.destroy().finally(() => clearTimeout(deadline));
  }
}
