/** Part of the build: copies the few font files that documents use, and their licences, beside the bundled server. */

import { copyFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { FACES, FONT_FOLDER, fontFileName, fontPackage, WEIGHTS } from './font-files';

const folder = path.join(__dirname, '../../dist', FONT_FOLDER);

mkdirSync(folder, { recursive: true });
for (const face of FACES) {
  copyFileSync(path.join(fontPackage(face), 'LICENSE'), path.join(folder, `${face.family}-LICENSE.txt`));
  for (const name of Object.values(WEIGHTS).map((weight) => fontFileName(face, weight))) {
    copyFileSync(path.join(fontPackage(face), 'files', name), path.join(folder, name));
  }
}
