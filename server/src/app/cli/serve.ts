import type { FastifyInstance } from 'fastify';
import { isDemoShop } from '../../core/settings/shop-kind';
import { ensureSuperAdmin } from '../../core/users/super-admins';
import { fillDemo } from '../../ops/demo/fill-demo';
import { demoLogins } from '../../ops/demo/people';
import { initializeShop } from '../../ops/setup/initialize-shop';
import { OperatorError } from '../../platform/errors/operator-error';
import { drain, listen, STOP_DEADLINE_MS } from '../../platform/http/listener';
import { openRuntimeToServe, type Runtime } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import { limitHeapGrowth } from '../../platform/runtime/limit-heap-growth';
import { warmRenderers } from '../../web/page/first-paint/warm-renderers';
import { adoptBuiltInReleases } from '../../web/releases/built-in';
import { startBackgroundTasks } from '../background-tasks';
import { createApp } from '../create-app';
import type { Terminal } from './terminal';
import { withRuntime } from './with-runtime';

async function describeDemo(runtime: Runtime, askedFor: boolean): Promise<string[]> {
  if (!(await isDemoShop(runtime.db))) {
    return askedFor
      ? [
          '',
          'This shop is a real one, so --demo added nothing. For a demo, set HAAT_DATA_DIR to a new folder.',
        ]
      : [];
  }
  const logins = (await demoLogins(runtime)).map(
    ({ role, email, password }) => `  ${role.padEnd(13)}${email.padEnd(25)}${password}`,
  );
  return logins.length > 0
    ? ['', 'This is a demo shop. Log in as:', ...logins]
    : ['', 'This is a demo shop. To get a login, run `haat admin create EMAIL`.'];
}

async function describeOwner(runtime: Runtime): Promise<string[]> {
  const owner = await ensureSuperAdmin(runtime);
  if (!owner) return [];
  const password = runtime.settings.adminPassword
    ? 'the password in HAAT_ADMIN_PASSWORD'
    : `the password ${owner.password} (shown only this once)`;
  return ['', `Log in as the super admin ${owner.email} with ${password}`];
}

/** Returns the listening servers, and the lines that say where they are. */
async function open(
  runtime: Runtime,
  terminal: Terminal,
): Promise<{ apps: FastifyInstance[]; url: string; lines: string[] }> {
  const { settings } = runtime;
  const app = await createApp(runtime, (line) => terminal.warn(line));
  const metricsApp =
    settings.metrics && (await import('../../platform/monitoring/metrics')).createMetricsApp(app);
  const apps = metricsApp ? [app, metricsApp] : [app];
  try {
    await warmRenderers(app, runtime);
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
  limitHeapGrowth();
  // Migrating and filling a shop may take longer than a request is allowed, so they have connections of their own.
  const { demoLines, ownerLines } = await withRuntime(terminal, async (runtime) => {
    await initializeShop(runtime, demo ? (trx) => fillDemo(runtime, trx, terminal.packageRoot) : undefined);
    await adoptBuiltInReleases(runtime, terminal.packageRoot, terminal.warn);
    return { demoLines: await describeDemo(runtime, demo), ownerLines: await describeOwner(runtime) };
  });
  function failToStart(error: unknown): never {
    // The account exists now, and its password would never be shown again.
    if (ownerLines.length > 0) terminal.print(ownerLines.join('\n').trim());
    throw error;
  }

  const runtime = await openRuntimeToServe(settings).catch(failToStart);
  let deadline: NodeJS.Timeout | undefined;
  try {
    const { apps, url, lines } = await open(runtime, terminal).catch(failToStart);
    const stopBackgroundTasks = startBackgroundTasks(runtime, settings.publicUrl ?? url, terminal.warn);
    const stop = terminal.stopRequested();
    terminal.print([...lines, ...demoLines, ...ownerLines].join('\n'));

    await stop;
    deadline = setTimeout(() => {
      terminal.warn('Haat stopped without waiting any longer for the database.');
      process.exit(1);
    }, STOP_DEADLINE_MS);
    await Promise.all([...apps.map(drain), stopBackgroundTasks()]);
  } finally {
    await runtime.db.destroy().finally(() => clearTimeout(deadline));
  }
}
