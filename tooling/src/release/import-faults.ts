/** What a remote's source does that could not work in the shop. Each message says what to write instead. */

import type { EventDeclaration } from '@haat/shared-contracts/bundle';
import type { ReleaseFile } from '@haat/shared-contracts/releases/release-file';
import { tokenizer } from 'acorn';
import path from 'node:path';
import { NormalModule, type Compilation } from 'webpack';
import type { Bundle } from '../webpack/bundle';
import { isShared, PARTLY_SHARED } from '../webpack/shared-modules';
import { libraryExports } from './shared-usage';

const ADVICE: Record<string, string> = {
  'react-router-dom': 'The shell has the router, so list each page under `routes` in src/description.ts.',
  '@tanstack/react-query': 'The shell has the query client, so use it without a provider.',
};

const ROLES: Record<string, keyof EventDeclaration> = {
  publish: 'publishes',
  subscribe: 'subscribes',
  send: 'sends',
  handle: 'handles',
};

function unprovidedNames(requires: ReleaseFile['requires']): string[] {
  return Object.entries(PARTLY_SHARED).flatMap(([library, module]) => {
    const used = requires[library]?.imports ?? [];
    const provided = used.length > 0 ? libraryExports(module) : [];
    const missing = used.filter((name) => !provided.includes(name));
    if (missing.length === 0) return [];
    return `The shell does not provide ${missing.join(', ')} from ${library}. ${ADVICE[library]} You may import ${provided.join(', ')}.`;
  });
}

/** Finds calls such as `bus.send('name'`. The bus itself refuses an event whose name is computed. */
function undeclaredEvents(code: string, declared: EventDeclaration): string[] {
  if (!/\b(bus|connectBus\(\))\.\w+\(/.test(code)) return [];
  const tokens = [...tokenizer(code, { ecmaVersion: 'latest', sourceType: 'module' })];
  const withoutComments = tokens.map(({ start, end }) => code.slice(start, end)).join('\0');
  const calls = withoutComments.matchAll(
    /(?:^|\0)(?:bus|connectBus\0\(\0\))\0\.\0(\w+)\0\(\0['"]([^\0]*)['"]\0,/g,
  );
  return [...calls].flatMap(([, method = '', name = '']) => {
    const role = ROLES[method];
    return role && !declared[role]?.[name]
      ? `uses the event ${name}. Add it, with its schema, to \`${role}\` in src/description.ts.`
      : [];
  });
}

function badImports(compilation: Compilation, module: NormalModule): string[] {
  return [...compilation.moduleGraph.getOutgoingConnections(module)].flatMap(
    ({ dependency, module: target }) => {
      const { request = '' } = (dependency ?? {}) as { request?: string };
      if (/^react-toastify(\/unstyled)?$/.test(request))
        return "imports react-toastify, whose toasts the shell would never show. Write bus.send('notice:show', { kind: 'success', text }), and declare `sends: { 'notice:show': noticeShow }` in src/description.ts.";
      const isSecondCopy =
        isShared(request) && target instanceof NormalModule && !target.resource.endsWith('own-bus.mjs');
      return isSecondCopy
        ? `bundles its own ${request}. Give the federation plugin \`shared: sharedByShell\`, from @haat/tooling/webpack.`
        : [];
    },
  );
}

export function findImportFaults(
  compilation: Compilation,
  bundle: Bundle,
  requires: ReleaseFile['requires'],
): string[] {
  const inModules = [...compilation.modules].flatMap((module) => {
    if (!(module instanceof NormalModule) || !/\.m?[jt]sx?$/.test(module.resource)) return [];
    const file = path.relative(bundle.directory, module.resource).replaceAll(path.sep, '/');
    const code = file.startsWith('src/') && !module.error ? String(module.originalSource()?.source()) : '';
    const faults = [...badImports(compilation, module), ...undeclaredEvents(code, bundle.description)];
    return faults.map((fault) => `${file} ${fault}`);
  });
  return [...new Set([...unprovidedNames(requires), ...inModules])];
}
