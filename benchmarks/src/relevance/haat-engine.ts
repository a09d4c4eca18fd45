/** Runs `haat import` and `haat serve` from source, so that a change to search needs no build. */

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductListReply } from '@haat/shared-contracts/search/facets';
import { ROOT, startShop } from '@haat/system-tests/testing/shop-process';
import { fetchJson, type Engine } from './engine';
import { inventedCatalogue } from './invented-catalogue';
import { PAGE_SIZE } from './precision';

const HAAT_SOURCE = path.join(ROOT, 'server/src/main.ts');
const NODE_OPTIONS = `--import ${pathToFileURL(require.resolve('tsx')).href}`;

/** Returns a data folder inside `folder`. One that holds the same catalogues is used again. */
export async function importCatalogues(catalogue: string, folder: string): Promise<string> {
  const invented = inventedCatalogue();
  const hash = createHash('sha256').update(fs.readFileSync(catalogue)).update(invented).digest('hex');
  const dataDir = path.join(folder, `shop-${hash.slice(0, 12)}`);
  if (fs.existsSync(dataDir)) return dataDir;

  fs.mkdirSync(folder, { recursive: true });
  const unfinished = fs.mkdtempSync(path.join(folder, 'importing-'));
  try {
    const inventedFile = path.join(unfinished, 'invented.csv');
    fs.writeFileSync(inventedFile, invented);
    for (const file of [catalogue, inventedFile]) {
      const args = [HAAT_SOURCE, 'import', file, '--category', 'Fashion', '--stock', '5'];
      await promisify(execFile)(process.execPath, args, { env: { NODE_OPTIONS, HAAT_DATA_DIR: unfinished } });
    }
    fs.renameSync(unfinished, dataDir);
  } finally {
    fs.rmSync(unfinished, { recursive: true, force: true });
  }
  return dataDir;
}

export async function startHaat(dataDir: string): Promise<Engine & { products: () => Promise<Product[]> }> {
  const shop = await startShop({ haat: HAAT_SOURCE, env: { NODE_OPTIONS, HAAT_DATA_DIR: dataDir } });
  const list = async (query = ''): Promise<Product[]> =>
    (await fetchJson<ProductListReply>(`${shop.url}/api/products${query}`)).data;
  return {
    name: 'Haat',
    products: list,
    search: async (q) =>
      (await list(`?q=${encodeURIComponent(q)}&sort=relevance&limit=${PAGE_SIZE}`)).map(({ _id }) => _id),
    stop: shop.stop,
  };
}
