import {
  RELEASE_FILE,
  weightKb,
  type FileInfo,
  type ReleaseFile,
} from '@haat/shared-contracts/releases/release-file';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzipSync } from 'node:zlib';
import { Compilation, sources, WebpackError, type Compiler } from 'webpack';
import { buildRenderer } from '../render/build-renderer';
import { chunkNameOf, sourceOf, type Bundle } from '../webpack/bundle';
import { integrityOf } from '../webpack/integrity-plugin';
import { installedVersion } from '../webpack/shared-modules';
import { findGlobalCss } from './global-css';
import { describeEvents } from './payload-shapes';
import { exportsOfFile, findProvided, findRequired } from './shared-usage';

const NAME = 'HaatRelease';
/** For the renderer, which no browser loads. */
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

/** What must be read from the module graph before webpack merges modules. */
interface GraphInfo extends Pick<ReleaseFile, 'provides' | 'requires'> {
  /** The described modules that exist and have a default export. */
  built: string[];
}

function readGraph(compilation: Compilation, bundle: Bundle): GraphInfo {
  return {
    provides: bundle.isShell ? findProvided(compilation) : {},
    requires: bundle.isShell ? {} : findRequired(compilation, bundle),
    built: bundle.modules.filter((module) =>
      exportsOfFile(compilation, sourceOf(bundle, module) ?? '').includes('default'),
    ),
  };
}

/** Also emits each file's compressed copies, which spare a first start the work. */
async function measureFiles(
  compilation: Compilation,
  rendererName?: string,
): Promise<Record<string, FileInfo>> {
  const assets = compilation.getAssets().toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const measured = assets.map(async ({ name, source }) => {
    const content = source.buffer();
    const brotli = await promisify(brotliCompress)(content, name === rendererName ? QUICKLY : {});
    compilation.emitAsset(`${name}.br`, new sources.RawSource(brotli));
    compilation.emitAsset(`${name}.gz`, new sources.RawSource(gzipSync(content, { level: 9 })));
    return [
      name,
      { integrity: integrityOf(content), bytes: content.length, brotliBytes: brotli.length },
    ] as const;
  });
  return Object.fromEntries(await Promise.all(measured));
}

async function describeRelease(
  compilation: Compilation,
  bundle: Bundle,
  graph: GraphInfo,
): Promise<ReleaseFile> {
  const { description } = bundle;
  const initial = [...compilation.entrypoints.values()].flatMap((entrypoint) => entrypoint.getFiles());
  const styleSheets = compilation.getAssets().filter(({ name }) => name.endsWith('.css'));
  const filesOf = (module: string): string[] =>
    compilation.namedChunkGroups.get(chunkNameOf(module))?.getFiles() ?? [];
  const renderer = await buildRenderer(bundle);
  if (renderer)
    compilation.emitAsset(renderer.name, new sources.RawSource(renderer.content), { minimized: true });
  return {
    format: 1,
    name: description.name,
    entry: initial.find((file) => file.endsWith('.js')) ?? '',
    render: renderer?.name,
    styles: initial.filter((file) => file.endsWith('.css')),
    files: await measureFiles(compilation, renderer?.name),
    modules: Object.fromEntries(graph.built.map((module) => [module, filesOf(module)])),
    routes: description.routes,
    menu: description.menu ?? [],
    services: description.services ?? [],
    events: describeEvents(description),
    provides: graph.provides,
    requires: graph.requires,
    contracts: installedVersion('@haat/shared-contracts'),
    api: description.api,
    budgetKb: description.budgetKb,
    globalCss: bundle.isShell
      ? []
      : styleSheets.flatMap(({ source }) => findGlobalCss(source.source().toString())),
  };
}

function faultsOf(release: ReleaseFile, bundle: Bundle): string[] {
  const faults = bundle.modules
    .filter((module) => !(module in release.modules))
    .map((module) => `src/description.ts names ${module}, which is missing or has no default export.`);
  const kb = weightKb(release);
  if (kb > release.budgetKb) {
    faults.push(
      `${release.name} weighs ${kb.toFixed(1)} KB in brotli, over its budget of ${release.budgetKb} KB.`,
    );
  }
  return faults;
}

/** Writes `release.json`. A build that breaks its own description fails, but leaves its files to be inspected. */
export function releasePlugin(bundle: Bundle): (compiler: Compiler) => void {
  return (compiler) => {
    let graph: GraphInfo;
    let release: ReleaseFile;
    compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
      compilation.hooks.seal.tap(NAME, () => {
        graph = readGraph(compilation, bundle);
      });
      compilation.hooks.processAssets.tapPromise(
        { name: NAME, stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
        async () => {
          release = await describeRelease(compilation, bundle, graph);
          compilation.emitAsset(RELEASE_FILE, new sources.RawSource(`${JSON.stringify(release, null, 2)}\n`));
        },
      );
    });
    compiler.hooks.afterEmit.tap(NAME, (compilation) => {
      compilation.errors.push(...faultsOf(release, bundle).map((fault) => new WebpackError(fault)));
    });
  };
}
