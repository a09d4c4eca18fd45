import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { HAAT, type RunningShop } from '@haat/system-tests/testing/shop-process';
import { copyCatalog, type CatalogCopy } from './catalog-copy';

const run = promisify(execFile);

export interface CatalogTeam extends Pick<CatalogCopy, 'show'> {
  build(): Promise<unknown>;
  publish(): Promise<unknown>;
  rollBack(): Promise<unknown>;
}

/** The commands of a team that releases its own copy of the catalog to that shop. */
export async function catalogTeam(shop: RunningShop): Promise<CatalogTeam> {
  const { directory, show } = copyCatalog();
  const token = await run(process.execPath, [HAAT, 'release', 'token', 'mfe-catalog'], { env: shop.env });
  const env = { HAAT_URL: shop.url, HAAT_DEPLOY_TOKEN: token.stdout };
  const release = (...args: string[]): Promise<unknown> =>
    run(process.execPath, [HAAT, 'release', ...args], { env });
  return {
    show,
    build: () => run('npm', ['run', 'build'], { cwd: directory }),
    publish: () => release('publish', directory, '--promote'),
    rollBack: () => release('rollback', 'mfe-catalog'),
  };
}
