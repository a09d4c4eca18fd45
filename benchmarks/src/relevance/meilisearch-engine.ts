/** Meilisearch from conda-forge, with no index setting changed. It is installed outside the repository. */

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { fetchJson, type Engine } from './engine';
import { PAGE_SIZE } from './precision';

const POLL_MS = 250;

async function install(): Promise<string> {
  const prefix = path.join(os.tmpdir(), 'haat-baselines', 'meilisearch');
  const program = path.join(prefix, 'bin', 'meilisearch');
  if (!fs.existsSync(program)) {
    await promisify(execFile)('micromamba', [
      'create',
      '-y',
      '-p',
      prefix,
      '-c',
      'conda-forge',
      'meilisearch',
    ]);
  }
  return program;
}

async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** By default, Meilisearch gives earlier fields more weight. */
function documentOf(product: Product): object {
  return {
    title: product.title,
    brand: product.brand,
    subCategory: product.subCategoryObj.name,
    category: product.categoryObj.name,
    options: product.options.flatMap(({ values }) => values),
    skus: product.variants.map(({ sku }) => sku),
    description: product.description,
    id: product._id,
  };
}

function post<Reply>(url: string, body: unknown): Promise<Reply> {
  const headers = { 'content-type': 'application/json' };
  return fetchJson(url, { method: 'POST', headers, body: JSON.stringify(body) });
}

async function addProducts(origin: string, products: Product[]): Promise<void> {
  const url = `${origin}/indexes/products/documents?primaryKey=id`;
  const { taskUid } = await post<{ taskUid: number }>(url, products.map(documentOf));
  for (;;) {
    const task = await fetchJson<{ status: string; error?: { message: string } }>(
      `${origin}/tasks/${taskUid}`,
    );
    if (task.status === 'succeeded') return;
    if (task.error) throw new Error(`Meilisearch refused the products: ${task.error.message}`);
    await sleep(POLL_MS);
  }
}

export async function startMeilisearch(products: Product[], folder: string): Promise<Engine> {
  const program = await install();
  const address = `127.0.0.1:${await freePort()}`;
  const origin = `http://${address}`;
  const server = spawn(program, ['--http-addr', address, '--no-analytics'], {
    cwd: folder,
    env: {},
    stdio: 'ignore',
  });
  const ended = once(server, 'exit');
  async function stop(): Promise<void> {
    server.kill();
    await ended;
  }
  try {
    while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
      if (server.exitCode !== null || server.signalCode !== null)
        throw new Error(`${program} did not start.`);
      await sleep(POLL_MS);
    }
    await addProducts(origin, products);
    const { pkgVersion } = await fetchJson<{ pkgVersion: string }>(`${origin}/version`);
    return {
      name: `Meilisearch ${pkgVersion}`,
      async search(q) {
        const url = `${origin}/indexes/products/search`;
        const { hits } = await post<{ hits: { id: string }[] }>(url, { q, limit: PAGE_SIZE });
        return hits.map(({ id }) => id);
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
