/** Part of the build. */

import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { makeTable, TABLE_FILE } from './table';

void makeTable().then((table) =>
  writeFile(path.join(__dirname, '../../../../dist', TABLE_FILE), JSON.stringify(table)),
);
