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

test('a remote that was only built in the checkout does not go live', async () => {
  expect(await startWith(pageAt('mfe-draft', '/draft'))).toEqual([]);
  expect((await t.call(null, 'GET', '/api/releases/live')).data).not.toHaveProperty('mfe-draft');
});

test("the Releases page is drawn by Haat's own shell, and preloads no team's service", async () => {
  const own = madeUpBuild('shell');
  await startWith(own);
  const teams = await release(madeUpBuild('shell'));
  const points = await release(
    madeUpBuild('mfe-points', { services: ['./service'], modules: { './service': [] } }),
  );
  await t.call(t.owner, 'POST', '/api/releases/shell/prune', { days: 0 });
  const loadedBy = async (url: string) =>
    (await t.app.inject(url)).body.match(/(?<=(src|href)="\/bundles\/[^"]*)entry[^"]+/g);
  expect(await loadedBy('/cart/list')).toEqual([teams.description.entry, points.description.entry]);
  expect(await loadedBy('/Releases/admin/')).toEqual([own.description.entry]);
});
