/** A team outside the checkout, with only the tarballs and docs/teams.md. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net, { type AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { OUTSIDE_ENV } from '../testing/outside-checkout';
import { press, releaseSuite, seeHeading } from '../testing/remote-pages';
import { ROOT, startShop } from '../testing/shop-process';

jest.setTimeout(10 * 60_000);
const suite = releaseSuite(() => ({ env: { HAAT_STAGING: 'on' } }));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-team-'));
const offers = path.join(scratch, 'mfe-offers');
const read = (file: string) => fs.readFileSync(path.join(offers, file), 'utf8');
const cleanUps: (() => unknown)[] = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

function start(cwd: string, script: string, more = {}) {
  const env = {
    ...OUTSIDE_ENV,
    NODE_ENV: undefined,
    npm_config_prefer_offline: 'true',
    HAAT_URL: suite.shop.url,
    ...more,
  };
  const child = spawn('bash', ['-ec', script], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const said = { output: '' };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (said.output += chunk));
  return { child, said };
}

async function run(...args: Parameters<typeof start>) {
  const { child, said } = start(...args);
  const [code] = await once(child, 'close');
  return { code, ...said };
}

async function succeed(...args: Parameters<typeof start>) {
  const { code, output } = await run(...args);
  if (code !== 0) throw new Error(`${args[1]} failed:\n${output}`);
  return output;
}

/** Starts a program for the rest of the test, and waits until it says that. */
async function keepRunning(ready: string, ...args: Parameters<typeof start>) {
  const { child, said } = start(...args);
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', () => said.output.includes(ready) && resolve());
    child.once('close', () => reject(new Error(said.output)));
  });
  cleanUps.push(() => process.kill(-(child.pid as number), 'SIGKILL'));
}

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

const tokenFor = async (bundle: string) => ({
  HAAT_DEPLOY_TOKEN: (await suite.desk.operator('token', bundle)).stdout,
});

function asQa({ url, superAdmin: { email, password } } = suite.shop) {
  return { CYPRESS_BASE_URL: url, CYPRESS_ADMIN_EMAIL: email, CYPRESS_ADMIN_PASSWORD: password };
}

/** The first block of code under that heading. */
function documented(heading: string): string {
  const manual = fs.readFileSync(path.join(ROOT, 'docs/teams.md'), 'utf8');
  return manual
    .split(`## ${heading}\n`)[1]
    .split('```')[1]
    .replace(/^\w+\n/, '');
}

/** For the rest of the test. */
function edit(file: string, from: string, to: string) {
  const before = read(file);
  expect(before).toContain(from);
  fs.writeFileSync(
    path.join(offers, file),
    before.replace(from, () => to),
  );
  cleanUps.push(() => fs.writeFileSync(path.join(offers, file), before));
}

test('the five documented commands make a new remote live in a running shop', async () => {
  const [commands, product] = [documented('Start a remote'), await suite.api.makeProduct()];
  expect(commands.trim().split(/\n|&&|;/)).toHaveLength(5);
  fs.cpSync(path.join(ROOT, 'tooling/dist'), scratch, { recursive: true });
  await succeed(scratch, commands, await tokenFor('mfe-offers'));

  const page = await suite.newPage();
  await page.goto('/offers');
  await page.getByRole('link', { name: product.title }).click();
  await seeHeading(page, product.title);
  const installed = fs.readdirSync(path.join(offers, 'node_modules'), { recursive: true, encoding: 'utf8' });
  const compiledOrOfTheServer = /(^|\/)(build\/Release|better-sqlite3|sharp|argon2)$/;
  expect(installed.filter((file) => compiledOrOfTheServer.test(file))).toEqual([]);
});

test('its own Jest test and Cypress specs pass, and leave a JUnit report', async () => {
  expect(await succeed(offers, 'npm test')).toContain('1 passed');
  await succeed(offers, 'npm run test:e2e', asQa());
  const reports = fs
    .readdirSync(path.join(offers, 'cypress/results'))
    .map((name) => read(`cypress/results/${name}`));
  expect(reports).toEqual(Array(2).fill(expect.stringMatching(/<testsuites [^>]*failures="0"/)));
});

test('a spec that writes refuses a shop that is not marked as staging', async () => {
  const live = await startShop();
  cleanUps.push(live.stop);
  const result = await run(offers, 'npm run test:e2e -- --spec cypress/e2e/pages.cy.ts', asQa(live));
  expect(result).toEqual({ code: 1, output: expect.stringContaining('is not a staging shop') });
  expect((await (await fetch(`${live.url}/api/products`)).json()).data).toEqual([]);
});

test.each([
  [
    'needs a login',
    'src/rename/rename-page.tsx',
    'const queries =',
    "if (window) throw new Error('Broken');\nconst queries =",
  ],
  [
    'every widget',
    'src/description.ts',
    'sends:',
    "widgets: [{ slot: 'admin.order', module: './badge', order: 1, access: 'admin' }], sends:",
  ],
])(
  "the workflow's smoke test stops a broken release, with a screenshot: %s",
  async (failing, file, from, to) => {
    const live = await suite.desk.liveIds();
    fs.writeFileSync(
      path.join(offers, 'src/badge.tsx'),
      "export default function Badge(): never { throw new Error('Broken'); }",
    );
    edit(file, from, to);
    const workflow = /run: \|\n(.*?)\n +- /s.exec(read('.github/workflows/release.yml'))?.[1];
    const result = await run(offers, `npm run build\n${workflow}`, await tokenFor('mfe-offers'));
    expect(result).toEqual({ code: 1, output: expect.stringContaining('Broken') });
    expect(await suite.desk.liveIds()).toEqual(live);
    expect(fs.readdirSync(path.join(offers, 'cypress/screenshots/smoke.cy.ts'))).toContainEqual(
      expect.stringContaining(failing),
    );
  },
);

test('hot reload works inside the running shop', async () => {
  const PORT = await freePort();
  await keepRunning('compiled', offers, 'npm run dev', { PORT });
  const page = await suite.newPage({ baseURL: `http://127.0.0.1:${PORT}` });
  await page.goto('/offers', { waitUntil: 'networkidle' });
  await page.evaluate('window.sameDocument = true');
  edit('src/newest/newest-page.tsx', 'The newest products.', 'Fresh from the loom.');
  await page.getByText('Fresh from the loom.').waitFor();
  expect(await page.evaluate('window.sameDocument')).toBe(true);
});

test("a build with @module-federation/enhanced's own plugin, as documented, goes live", async () => {
  edit('webpack.config.js', read('webpack.config.js'), documented('Your own webpack configuration'));
  edit('src/newest/newest-page.tsx', 'title="Offers"', 'title="Enhanced Offers"');
  edit('src/description.ts', 'budgetKb: 60', 'budgetKb: 100');
  const steps =
    'npm install -D @module-federation/enhanced@2 && npm run build && npx haat release publish dist --promote';
  await succeed(offers, steps, await tokenFor('mfe-offers'));
  const page = await suite.loggedIn();
  await page.goto('/offers');
  await page
    .locator('#root:not([data-first-paint])')
    .getByRole('heading', { name: 'Enhanced Offers' })
    .waitFor();
  await page.locator('.card a').first().click();
  await page.getByText('Product Details').waitFor();
  await page.goto('/offers/admin');
  await press(page, 'Rename');
  await page.getByText('New Title is required').waitFor();
});

test('the example mails a shopper when a product is back in stock', async () => {
  const folder = path.join(scratch, 'back-in-stock');
  fs.cpSync(path.join(ROOT, 'examples/back-in-stock'), folder, { recursive: true });
  fs.cpSync(path.join(ROOT, 'tooling/dist'), path.join(folder, 'vendor'), { recursive: true });
  const steps = 'npm install && npm test && npm run build && npx haat release publish dist --promote';
  await succeed(folder, steps, await tokenFor('back-in-stock'));

  const smtp = new SMTPServer({
    authOptional: true,
    hideSTARTTLS: true,
    disableReverseLookup: true,
    async onData(stream, _session, done) {
      smtp.emit('mail', await simpleParser(stream));
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  smtp.on('error', () => undefined);
  cleanUps.push(() => smtp.close());
  const [owner, PORT] = [await suite.api.logIn(suite.shop.superAdmin), await freePort()];
  const secretOf = async (url: string, body: object) =>
    (await suite.api.call<{ secret: string }>(owner, 'POST', url, body)).secret;
  await keepRunning('Listening', folder, 'npm run service', {
    PORT,
    SERVICE_SECRET: await secretOf('/api/services', {
      name: 'back-in-stock',
      url: `http://127.0.0.1:${PORT}/shop/`,
    }),
    WEBHOOK_SECRET: await secretOf('/api/webhooks', {
      url: `http://127.0.0.1:${PORT}/webhook`,
      events: ['stock.changed', 'user.deleted'],
    }),
    SMTP_URL: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    MAIL_FROM: 'shop@example.in',
  });
  await succeed(folder, 'npm run test:e2e', asQa());

  const [shopper, product] = [await suite.api.makeShopper(), await suite.api.makeProduct({ quantity: 0 })];
  const page = await suite.loggedIn(shopper);
  await page.goto(`/products/view/fashion/${product._id}`);
  await press(page, 'Tell me when it is back in stock');
  await page.getByText(`We will write to ${shopper.email}.`).waitFor();
  const [[mail]] = await Promise.all([
    once(smtp, 'mail'),
    suite.api.call(owner, 'PUT', `/api/products/${product._id}`, { quantity: 3 }),
  ]);
  expect([mail.to.text, mail.subject]).toEqual([shopper.email, `${product.title} is back in stock`]);
});
