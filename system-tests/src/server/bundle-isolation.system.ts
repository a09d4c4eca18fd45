import { containerName } from '@haat/shared-contracts/bundle';
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { fixtureReleases } from '../testing/fixture-releases';
import { BUNDLES, nextReleases, REMOTES, type RemoteName } from '../testing/fixture-sources';
import { ROOT } from '../testing/shop-process';

const next = fixtureReleases(nextReleases(BUNDLES));

const WORDS_OF: Record<RemoteName, string> = {
  'mfe-catalog': 'Add To Cart',
  'mfe-cart-checkout': 'Order Placed Successfully!',
  'mfe-account': 'Password Management',
  'mfe-admin': 'Add Categories',
};

function filesOf(bundle: string) {
  const dist = path.join(ROOT, bundle, 'dist');
  return fs.readdirSync(dist).map((name) => path.join(dist, name));
}

const codeOf = (bundle: string) =>
  filesOf(bundle)
    .filter((file) => file.endsWith('.js'))
    .map((file) => fs.readFileSync(file, 'utf8'))
    .join('\n');

test.each(BUNDLES)('the build of %s reads no module of another bundle', (bundle) => {
  expect(next[bundle].errors).toEqual([]);
  // Of tooling, it reads the preset's loader and its stand-in for a part of axios.
  expect(next[bundle].readFrom).toEqual(['node_modules', 'shared-contracts', 'shared-ui', 'tooling']);
});

test.each(REMOTES)("the shell's dist/ has neither code nor the name of %s", (remote) => {
  for (const words of [WORDS_OF[remote], containerName(remote)]) {
    expect([codeOf(remote).includes(words), codeOf('shell').includes(words)]).toEqual([true, false]);
  }
});

test('rebuilding one remote changes no file of the shell or another remote', async () => {
  const rebuilt = 'mfe-cart-checkout';
  const others = BUNDLES.filter((bundle) => bundle !== rebuilt);
  const stamps = () => others.flatMap(filesOf).map((file) => [file, fs.statSync(file).mtimeMs]);
  const before = stamps();
  await promisify(execFile)('npm', ['run', 'build', '-w', rebuilt], { cwd: ROOT });
  expect(stamps()).toEqual(before);
});
