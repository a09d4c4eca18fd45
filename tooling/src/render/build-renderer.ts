import { FRAME_MODULE } from '@haat/shared-contracts/page/first-paint';
import { MORE_BOOTSTRAP } from '@haat/shared-contracts/releases/release-file';
import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import TerserPlugin from 'terser-webpack-plugin';
import type { Configuration } from 'webpack';
import { buildCache } from '../webpack/build-cache';
import { sourceOf, type Bundle } from '../webpack/bundle';
import { compile } from '../webpack/compile';
import { classNameRules } from '../webpack/style-rules';
import { CALLS_RULE, typescriptRule } from '../webpack/typescript-rule';

const PAGE_DATA = '@haat/shared-contracts/host/page';
const GIVEN_PAGE = path.join(__dirname, 'given-page.ts');

function modulesOf({ isShell, description }: Bundle): string[] {
  const pages = description.routes.flatMap((route) => route.firstPaint ?? []);
  return [...new Set([...(isShell ? [FRAME_MODULE] : []), ...pages])];
}

function entrySource(bundle: Bundle, modules: string[]): string {
  const from = (file: string): string => JSON.stringify(file);
  const sourceFor = (module: string): string =>
    sourceOf(bundle, module) ?? path.join(bundle.directory, 'src', module);
  return [
    `import ${from(path.join(__dirname, 'bare-globals.ts'))};`,
    `import { registerPages } from ${from(path.join(__dirname, 'render-page.tsx'))};`,
    ...modules.map((module, index) => `import page${index} from ${from(sourceFor(module))};`),
    `registerPages({ ${modules.map((module, index) => `${from(module)}: page${index}`).join()} });`,
  ].join('\n');
}

function rendererConfig(bundle: Bundle, modules: string[], folder: string): Configuration {
  return {
    name: 'renderer',
    mode: 'production',
    target: 'es2022',
    context: bundle.directory,
    entry: `data:text/javascript;base64,${Buffer.from(entrySource(bundle, modules)).toString('base64')}`,
    output: { path: folder, filename: 'render.js', chunkFormat: 'array-push', globalObject: 'globalThis' },
    resolve: {
      extensions: ['.tsx', '.ts', '.js'],
      conditionNames: ['browser', '...'],
      aliasFields: ['browser'],
      alias: {
        // Imported by its name from outside its package, and by a path from inside.
        [PAGE_DATA]: GIVEN_PAGE,
        [require.resolve(PAGE_DATA)]: GIVEN_PAGE,
        [MORE_BOOTSTRAP]: false,
      },
    },
    module: {
      rules: [CALLS_RULE, typescriptRule(), ...classNameRules(bundle)],
      // What a page loads lazily is no part of its first paint, so its fallback is drawn.
      parser: { javascript: { dynamicImportMode: 'weak' } },
    },
    optimization: {
      minimizer: [
        new TerserPlugin({ minify: TerserPlugin.swcMinify, parallel: false, extractComments: false }),
      ],
    },
    cache: buildCache({
      cacheDirectory: folder,
      buildDependencies: { preset: [path.join(__dirname, '/'), path.join(__dirname, '../webpack/')] },
    }),
    performance: false,
  };
}

/** The bundle's `render.js`, named by its content. Undefined for a bundle that has no first paint. */
export async function buildRenderer(bundle: Bundle): Promise<{ name: string; content: Buffer } | undefined> {
  const modules = modulesOf(bundle);
  if (modules.length === 0) return undefined;
  const folder = path.join(bundle.directory, 'node_modules/.cache/renderer');
  await compile(rendererConfig(bundle, modules, folder));
  const content = await fs.readFile(path.join(folder, 'render.js'));
  return { name: `render.${createHash('sha256').update(content).digest('hex').slice(0, 16)}.js`, content };
}
