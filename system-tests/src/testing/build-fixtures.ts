/** The child process of `buildFixtures`: builds each folder that it is given. */

import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import webpack, { type Configuration, type Stats } from 'webpack';
import { bundleConfig } from '@haat/tooling/webpack/bundle-config';
import { OUTCOME_FILE, type BuildOutcome } from './fixture-outcome';
import { ROOT } from './shop-process';

const compile = promisify(webpack) as (config: Configuration) => Promise<Stats>;

async function build(folder: string): Promise<BuildOutcome> {
  // Each folder is built once, so webpack's own cache would only cost time.
  const { compilation } = await compile({ ...bundleConfig(folder), cache: false });
  const readFrom = [...compilation.fileDependencies]
    .filter((file) => /\.(tsx?|jsx?|s?css)$/.test(file) && !file.startsWith(folder))
    .map((file) => path.relative(ROOT, file).split(path.sep)[0] ?? '');
  return {
    errors: compilation.errors.map(({ message }) => message),
    readFrom: [...new Set(readFrom)].sort(),
  };
}

async function main(): Promise<void> {
  for (const folder of process.argv.slice(2)) {
    fs.writeFileSync(path.join(folder, OUTCOME_FILE), JSON.stringify(await build(folder)));
  }
}

void main();
