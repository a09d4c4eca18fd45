import fs from 'node:fs';
import path from 'node:path';
import { madeUpBuild, releaseCalls, type MadeUpBuild } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';
import { adoptBuiltInReleases } from './built-in';

const t = testShop();
const { release } = releaseCalls(t);

/** Starts from a package that holds this build alone, and answers the warnings. */
async function startWith({ name, description, upload }: MadeUpBuild) {
  const packageRoot = fs.mkdtempSync(path.join(t.env.HAAT_DATA_DIR, 'package-'));
  const dist = path.join(packageRoot, name, 'dist');
  fs.mkdirSync(dist, { recursive: true });
  fs.writeFileSync(path.join(dist, 'release.json'), upload.release);
  fs.writeFileSync(path.join(dist, description.entry), upload.files[description.entry], 'base64');
  const warnings: string[] = [];
  await adoptBuiltInReleases(t.runtime, packageRoot, (warning) => warnings.push(warning));
  return warnings;
}

const pageAt = (name: string, path: string) =>
  madeUpBuild(name, { routes: [{ path, access: 'public', module: './page' }], modules: { './page': [] } });

test('a start puts back a built-in file that the store has lost', async () => {
  const shell = madeUpBuild('shell');
  const { entry } = shell.description;
  const entryStatus = async () => (await t.app.inject(`/bundles/shell/${entry}`)).statusCode;

  expect(await startWith(shell)).toEqual([]);
  await t.runtime.files.remove(`bundles/shell/${entry}`);
  expect(await entryStatus()).toBe(404);
  expect(await startWith(shell)).toEqual([]);
  expect(await entryStatus()).toBe(200);
});

test("an upgrade that claims a team's path says who must move, and goes live once they have", async () => {
  const [old, upgraded] = [pageAt('mfe-catalog', '/goods'), pageAt('mfe-catalog', '/search')];
  const liveCatalog = async () => (await t.call(null, 'GET', '/api/releases/live')).data['mfe-catalog'].id;
  await startWith(old);
  await release(pageAt('mfe-offers', '/offers'));
  const finder = await release(pageAt('mfe-finder', '/search'));

  expect((await startWith(upgraded)).join().split('\n')).toEqual([
    'The built-in bundles were not made live, because the gate refuses them:',
    `- The route /search of mfe-catalog ${upgraded.id} clashes with /search of mfe-finder ${finder.id}. Give the page another path.`,
    'The shop keeps the releases that it had. Have a release of mfe-finder promoted that settles this, and then restart Haat.',
  ]);
  expect(await liveCatalog()).toBe(old.id);

  await release(pageAt('mfe-finder', '/find'));
  expect(await startWith(upgraded)).toEqual([]);
  expect(await liveCatalog()).toBe(upgraded.id);
});
