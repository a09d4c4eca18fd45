/** Haat's own sources as one ordinary app, split by route, with no federation. The same server serves and renders it. */

import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { PATHS } from '@haat/shared-contracts/paths';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '@haat/system-tests/testing/shop-process';
import { compile } from '@haat/tooling/webpack/compile';
import { chunkNameOf, readBundle } from '@haat/tooling/webpack/bundle';
import { bundleConfig } from '@haat/tooling/webpack/bundle-config';
import { leanAliases } from '@haat/tooling/webpack/lean-aliases';

const PACKAGE = path.join(ROOT, '.cache/bench/one-app');
const APP = path.join(PACKAGE, 'shell');

function copy(from: string, to: string): void {
  fs.cpSync(path.join(ROOT, from), path.join(PACKAGE, to), { recursive: true });
}

/** Moves a remote's sources into the app, and describes it by their new paths. */
function absorb(name: string): BundleDescription {
  copy(`${name}/src`, `shell/src/${name}`);
  const { description } = readBundle(path.join(ROOT, name));
  const inside = (module: string): string => `./${name}${module.slice(1)}`;
  return {
    ...description,
    routes: description.routes.map((route) => ({
      ...route,
      module: inside(route.module),
      firstPaint: route.firstPaint && inside(route.firstPaint),
    })),
    services: description.services?.map(inside),
  };
}

/** Takes the place of the remote loader: a table of `import()`, and the routes compiled in. */
function staticLoader(parts: BundleDescription[]): string {
  const modules = parts.flatMap(({ routes, services = [] }) => [
    ...routes.map(({ module }) => module),
    ...services,
  ]);
  const imports = modules.map(
    (module) => `'${module}': () => import(/* webpackChunkName: "${chunkNameOf(module)}" */ '.${module}')`,
  );
  const remotes = parts.map(({ name, routes, menu = [], services = [], handles = {} }) => ({
    name,
    // Only errors are traced by this folder, and no file lies in it.
    entry: `/bundles/${name}/entry.js`,
    // The server opens only a remote's checkout to guests. The page itself turns them away if it must.
    routes: routes.map((route) => (route.path === PATHS.checkout ? { ...route, access: 'public' } : route)),
    menu,
    services,
    handles: Object.keys(handles),
  }));
  return `const modules = { ${imports.join()} };
    export function connectRemotes(remotes) {
      remotes.push(...${JSON.stringify(remotes)});
      return (_part, module) => modules[module]();
    }`;
}

/** The app declares every bundle's events. Their schemas are code, so they are imported. */
function descriptionSource(description: BundleDescription, parts: BundleDescription[]): string {
  const files = ['shell-description', ...parts.map(({ name }) => `${name}/description`)];
  return `${files.map((file, index) => `import { description as part${index} } from './${file}';`).join('')}
    const parts = [${files.map((_file, index) => `part${index}`).join()}];
    const events = ['publishes', 'subscribes', 'sends', 'handles'].map(
      (role) => [role, Object.assign({}, ...parts.map((part) => part[role]))],
    );
    export const description = { ...${JSON.stringify(description)}, ...Object.fromEntries(events) };`;
}

/** Resolves to the `haat` script of a package whose only bundle is that app. */
export async function buildOneApp(): Promise<string> {
  fs.rmSync(path.join(APP, 'src'), { recursive: true, force: true });
  for (const each of ['server/bin', 'server/demo-pictures', 'server/dist', 'shell/src', 'shell/package.json'])
    copy(each, each);
  const parts = fs
    .readdirSync(ROOT)
    .filter((name) => name.startsWith('mfe-'))
    .map(absorb);
  const shell = readBundle(path.join(ROOT, 'shell')).description;
  const description: BundleDescription = {
    name: shell.name,
    api: shell.api,
    routes: [shell, ...parts].flatMap(({ routes }) => routes),
    services: parts.flatMap(({ services = [] }) => services),
    budgetKb: [shell, ...parts].reduce((sum, { budgetKb }) => sum + budgetKb, 0),
  };
  fs.renameSync(path.join(APP, 'src/description.ts'), path.join(APP, 'src/shell-description.ts'));
  fs.writeFileSync(path.join(APP, 'src/description.ts'), descriptionSource(description, parts));
  fs.writeFileSync(path.join(APP, 'src/remotes/connect-remotes.ts'), staticLoader(parts));

  const config = bundleConfig(APP);
  const plugins = config.plugins?.filter(
    (plugin) => plugin && plugin.constructor.name !== 'ModuleFederationPlugin',
  );
  // The shell's forms do without this package, and the admin's need it.
  const alias = leanAliases();
  delete alias['hoist-non-react-statics'];
  await compile({ ...config, entry: './src/main.tsx', plugins, resolve: { ...config.resolve, alias } });
  return path.join(PACKAGE, 'server/bin/haat.js');
}
