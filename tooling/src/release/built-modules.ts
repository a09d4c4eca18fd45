/** Which of a build's files belong to which module. */

import type { ReleaseFile } from '@haat/shared-contracts/releases/release-file';
import type { Compilation } from 'webpack';
import { chunkNameOf, type Bundle } from '../webpack/bundle';
import { shapeOf } from './payload-shapes';

/** The files that load with a module. A federation plugin may name its chunks as it likes. Undefined if it is not exposed. */
export function filesOfModule(compilation: Compilation, module: string): string[] | undefined {
  const block = [...compilation.modules]
    .flatMap(({ blocks }) => blocks)
    .find(({ dependencies }) =>
      dependencies.some((each) => (each as { exposedName?: string }).exposedName === module),
    );
  const group = block
    ? compilation.chunkGraph.getBlockChunkGroup(block)
    : compilation.namedChunkGroups.get(chunkNameOf(module));
  return block || group ? (group?.getFiles() ?? []) : undefined;
}

export function styleSheetsBuiltFrom(compilation: Compilation, fileName: string): string[] {
  const modules = [...compilation.modules].filter((module) => module.nameForCondition()?.endsWith(fileName));
  const files = modules.flatMap((module) =>
    compilation.chunkGraph.getModuleChunks(module).flatMap(({ files }) => [...files]),
  );
  return [...new Set(files)].filter((file) => file.endsWith('.css'));
}

/** A slot is on the pages whose files have its name. If none has, it is loaded later, and may be on any of them. */
export function describeSlots(
  compilation: Compilation,
  { description }: Bundle,
  modules: ReleaseFile['modules'],
): ReleaseFile['slots'] {
  const pages = [...new Set(description.routes.map(({ module }) => module))];
  const slots = Object.entries(description.slots ?? {}).map(([name, schema]) => {
    const found = pages.filter((page) =>
      modules[page]?.some((file) => compilation.getAsset(file)?.source.source().includes(name)),
    );
    return [name, { props: shapeOf(schema), modules: found.length > 0 ? found : pages }] as const;
  });
  return Object.fromEntries(slots);
}
