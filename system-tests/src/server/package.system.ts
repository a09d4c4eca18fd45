import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { addressOf } from '@haat/tooling/opening';
import { OUTSIDE_ENV as env } from '../testing/outside-checkout';
import { shopApi } from '../testing/shop-api';
import { ROOT } from '../testing/shop-process';

/** better-sqlite3 compiles where it cannot download its binary, and an install from git builds everything. */
const INSTALL_MS = 30 * 60_000;
const BUNDLES = ['shell', 'mfe-catalog', 'mfe-cart-checkout', 'mfe-account', 'mfe-admin'];

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-package-'));
const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));

async function npm(cwd: string, ...args: string[]) {
  return (await promisify(execFile)('npm', args, { cwd, env, maxBuffer: 64 * 1024 * 1024 })).stdout;
}

async function install(folder: string, source: string) {
  fs.mkdirSync(folder);
  await npm(folder, 'install', '--prefix', folder, '--no-audit', '--no-fund', '--prefer-offline', source);
}

async function serveDemo(cwd: string) {
  // In a group of its own, so that stopping it reaches the server behind npx.
  const npx = spawn('npx', ['--no', 'haat', 'serve', '--demo'], {
    cwd,
    env: { ...env, PORT: '0' },
    detached: true,
  });
  const closed = once(npx, 'close');
  const url = await addressOf(npx);
  const stop = async () => {
    process.kill(-(npx.pid as number), 'SIGTERM');
    await closed;
  };
  return { url, stop };
}

async function expectToTrade(folder: string) {
  const { url, stop } = await serveDemo(folder);
  try {
    const api = shopApi({ url, superAdmin: { email: '', password: '' } });
    const live = await api.call<Record<string, { entry: string }>>(null, 'GET', '/api/releases/live');
    expect(Object.keys(live).sort()).toEqual(BUNDLES.toSorted());
    const products = await api.call<Product[]>(null, 'GET', '/api/products?limit=100');
    const product = products.find(
      ({ variants, quantity }) => variants.length === 1 && quantity > 0,
    ) as Product;
    for (const file of ['/', product.imageUrl, ...Object.values(live).map(({ entry }) => entry)]) {
      const reply = await fetch(new URL(file, url));
      await reply.arrayBuffer();
      expect([file, reply.status]).toEqual([file, 200]);
    }
    const order = await api.call<Order>(await api.makeShopper(), 'POST', '/api/orders/place', {
      products: [{ product: product._id, count: 1 }],
    });
    expect(order).toMatchObject({ orderStatus: 'Order Placed', total: product.price });
  } finally {
    await stop();
  }
}

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

describe('the tarball', () => {
  const folder = path.join(scratch, 'from-tarball');
  let packed: string[];

  beforeAll(async () => {
    const [tarball] = JSON.parse(
      await npm(ROOT, 'pack', '--ignore-scripts', '--json', '--pack-destination', scratch),
    );
    packed = tarball.files.map((file: { path: string }) => file.path);
    await install(folder, path.join(scratch, tarball.filename));
  }, INSTALL_MS);

  test('holds the built server and bundles, and no sources', () => {
    expect(packed).toEqual(
      expect.arrayContaining([
        'server/bin/haat.js',
        'server/dist/haat.js',
        ...BUNDLES.map((name) => `${name}/dist/release.json`),
      ]),
    );
    const built =
      /^(server\/(bin|demo-pictures)\/|[\w-]+\/dist\/|([\w-]+\/)*(package\.json|README\.md|LICENSE|source-maps\.json\.gz)$)/;
    const besideTemplate = packed.filter((file) => !file.startsWith('server/team-cli/template/'));
    expect(besideTemplate.filter((file) => !built.test(file) || /\.(tsx?|scss)$/.test(file))).toEqual([]);
  });

  test("brings only the server's run-time dependencies", async () => {
    const dist = path.join(folder, 'node_modules/haat/server/dist');
    const code = fs
      .readdirSync(dist)
      .filter((name) => name.endsWith('.js'))
      .map((name) => fs.readFileSync(path.join(dist, name), 'utf8'))
      .join('\n');
    const required = [...code.matchAll(/\brequire\("((?:@[\w.-]+\/)?\w[\w.-]*)["/]/g)].map(
      ([, name]) => name,
    );
    // Swagger UI's files are read, not required.
    const { dependencies } = JSON.parse(await npm(folder, 'ls', '--all', '--json')).dependencies.haat;
    expect(Object.keys(dependencies).sort()).toEqual(
      [...new Set([...required, '@fastify/swagger-ui'])].sort(),
    );
    const isInstalled = (name: string) => fs.existsSync(path.join(folder, 'node_modules', name));
    // PDFKit needs fflate and whatwg-encoding needs iconv-lite, which the tests use too.
    const forDevelopment = Object.keys(manifest.devDependencies).filter(
      (name) => !['fflate', 'iconv-lite'].includes(name),
    );
    expect(forDevelopment.filter(isInstalled)).toEqual([]);
  });

  test('serves the demo and takes an order', () => expectToTrade(folder));

  test('makes a remote', async () => {
    await npm(folder, 'exec', '--no', 'haat', 'bundle', 'create', 'mfe-offers', 'offers');
    expect(fs.readdirSync(path.join(folder, 'offers/vendor'))).toHaveLength(5);
  });

  test('has no dependency with a high advisory, where the registry answers', async () => {
    // npm exits 1 both for advisories and for a registry that does not audit.
    const report = JSON.parse(
      await npm(folder, 'audit', '--omit=dev', '--json').catch((error) => error.stdout),
    );
    if (report.metadata) {
      expect(report.metadata.vulnerabilities).toMatchObject({ high: 0, critical: 0 });
    } else {
      expect(report).toHaveProperty('message');
      console.warn(`Nothing was audited, because the registry did not answer: ${report.message}`);
    }
  });
});

if (process.env.HAAT_FULL) {
  test(
    'installed from a git URL, the last commit serves the demo and takes an order',
    async () => {
      const folder = path.join(scratch, 'from-git');
      await install(folder, `git+${pathToFileURL(ROOT).href}`);
      await expectToTrade(folder);
    },
    INSTALL_MS,
  );
}
