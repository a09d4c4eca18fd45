import fs from 'node:fs';
import path from 'node:path';
import { madeUpBuild } from '../testing/test-releases';
import { testShop } from '../testing/test-shop';
import { adoptBuiltInReleases } from './built-in';

const t = testShop();

test('a start puts back a built-in file that the store has lost', async () => {
  const { description, upload } = madeUpBuild('shell');
  const packageRoot = path.join(t.env.HAAT_DATA_DIR, 'package');
  const dist = path.join(packageRoot, 'shell/dist');
  fs.mkdirSync(dist, { recursive: true });
  fs.writeFileSync(path.join(dist, 'release.json'), upload.release);
  fs.writeFileSync(path.join(dist, description.entry), upload.files[description.entry], 'base64');
  const warn = jest.fn();
  const entryStatus = async () => (await t.app.inject(`/bundles/shell/${description.entry}`)).statusCode;

  await adoptBuiltInReleases(t.shop, packageRoot, warn);
  await t.shop.files.remove(`bundles/shell/${description.entry}`);
  expect(await entryStatus()).toBe(404);
  await adoptBuiltInReleases(t.shop, packageRoot, warn);
  expect(await entryStatus()).toBe(200);
  expect(warn).not.toHaveBeenCalled();
});
