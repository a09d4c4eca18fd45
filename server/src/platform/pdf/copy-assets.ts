/** Part of the build. */

import { cpSync } from 'node:fs';
import path from 'node:path';
import { ASSET_FOLDER, ASSETS, PACKAGES } from './assets';

for (const asset of ASSETS) {
  cpSync(path.join(PACKAGES, asset), path.join(__dirname, '../../../dist', ASSET_FOLDER, asset));
}
