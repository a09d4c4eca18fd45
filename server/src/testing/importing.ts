import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ImportOptions, ImportReport } from '@haat/shared-contracts/imports/import-job';
import { importSheet, type ImportRequest } from '../catalog/import/import-sheet';
import { productsOf } from '../catalog/products/products';
import { checkShop } from '../ops/check/check-shop';
import { runHaat } from './run-haat';
import { openTestShop, type TestShop } from './test-shop';

/** A new shop for each test, which `haat check` must find sound afterwards. */
export function importingShop(): TestShop {
  const t = {} as TestShop;
  beforeEach(async () => {
    Object.assign(t, await openTestShop());
  });
  afterEach(async () => {
    expect(await checkShop(t.runtime).finally(t.close)).toEqual([]);
  });
  return t;
}

/** New products go to Fashion, unless the options say otherwise. */
export function importLines(
  t: TestShop,
  lines: string[],
  options: ImportOptions = {},
  request: Partial<ImportRequest> = {},
) {
  return importSheet(t.runtime, {
    fileName: 'goods.csv',
    readFile: async () => Buffer.from(lines.join('\n')),
    options: { category: 'Fashion', ...options },
    dryRun: false,
    actor: t.owner,
    ...request,
  });
}

/** Each as `row column: text`. */
export function textsOf({ first }: ImportReport['notes']) {
  return first.map(({ row, column, text }) => `${row} ${column}: ${text}`);
}

export async function exportedProducts(t: TestShop) {
  return (await t.app.inject({ url: '/api/exports/products', headers: { 'x-auth-token': t.owner.token } }))
    .body;
}

export async function runImport(t: TestShop, content: string, ...flags: string[]) {
  const file = path.join(t.env.HAAT_DATA_DIR, 'goods.csv');
  await writeFile(file, content);
  return runHaat(t.env, 'import', file, ...flags);
}

/** Oldest first, drafts and archived ones included. */
export async function allProducts({ db }: Pick<TestShop, 'db'>) {
  const rows = await db.selectFrom('products').select('id').orderBy('seq').execute();
  return (await productsOf(db, rows)) as [Product, Product, ...Product[]];
}
