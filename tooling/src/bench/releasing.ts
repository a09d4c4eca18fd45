import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { HAAT, startShop } from '../testing/shop-process';
import { copyCatalog } from './catalog-copy';
import { secondsOf, type Figure } from './measure';

const RUNS = 7;
const run = promisify(execFile);

/** A team's round: edit, build, publish and promote, roll back. Each is timed as a whole command. */
export async function benchReleasing(): Promise<Figure[]> {
  const catalog = copyCatalog();
  const shop = await startShop({ demo: true });
  const samples = { build: [] as number[], publish: [] as number[], rollback: [] as number[] };
  try {
    const token = await run(process.execPath, [HAAT, 'release', 'token', 'mfe-catalog'], { env: shop.env });
    const env = { HAAT_URL: shop.url, HAAT_DEPLOY_TOKEN: token.stdout };
    const release = (...args: string[]): Promise<unknown> =>
      run(process.execPath, [HAAT, 'release', ...args], { env });
    const build = (): Promise<unknown> => run('npm', ['run', 'build'], { cwd: catalog.directory });
    await build();
    for (let round = 0; round < RUNS; round += 1) {
      catalog.show(`Release ${round}`);
      samples.build.push(await secondsOf(build));
      samples.publish.push(await secondsOf(() => release('publish', catalog.directory, '--promote')));
      samples.rollback.push(await secondsOf(() => release('rollback', 'mfe-catalog')));
    }
  } finally {
    await shop.stop();
  }
  return [
    {
      measure: "The catalog's warm production build, after an edit",
      unit: 's',
      samples: samples.build,
      target: 15,
    },
    { measure: '`haat release publish --promote`', unit: 's', samples: samples.publish, target: 3 },
    { measure: '`haat release rollback`', unit: 's', samples: samples.rollback, target: 1 },
  ];
}
