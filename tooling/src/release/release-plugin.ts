import { containerName } from '@haat/shared-contracts/bundle';
import {
  MORE_BOOTSTRAP,
  RELEASE_FILE,
  SOURCE_MAPS_FILE,
  weightKb,
  type FileInfo,
  type ReleaseFile,
} from '@haat/shared-contracts/releases/release-file';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzipSync } from 'node:zlib';
import { Compilation, sources, WebpackError, type Compiler } from 'webpack';
import { buildRenderer } from '../render/build-renderer';
import { sourceOf, type Bundle } from '../webpack/bundle';
import { integrityOf } from '../webpack/integrity-plugin';
import { installedVersion } from '../webpack/shared-modules';
import { describeSlots, filesOfModule, styleSheetsBuiltFrom } from './built-modules';
import { findGlobalCss } from './global-css';
import { findImportFaults } from './import-faults';
import { describeEvents, shapeOf } from './payload-shapes';
import { exportsOfFile, findProvided, findRequired } from './shared-usage';
import { sourceMapsPlugin, takeSourceMaps } from './source-maps';

const NAME = 'HaatRelease';
/** For the renderer, which no browser loads. */
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

/** What must be read from the module graph before webpack merges modules. */
interface GraphInfo extends Pick<ReleaseFile, 'provides' | 'requires'> {
  /** The described modules that exist and have a default export. */
  built: string[];
  faults: string[];
}

function readGraph(compilation: Compilation, bundle: Bundle): GraphInfo {
  const requires = bundle.isShell ? {} : findRequired(compilation, bundle);
  return {
    provides: bundle.isShell ? findProvided(compilation) : {},
    requires,
    faults: bundle.isShell ? [] : findImportFaults(compilation, bundle, requires),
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
  sourceMaps: Buffer,
): Promise<ReleaseFile> {
  const { description } = bundle;
  const initial =
    compilation.entrypoints.get(bundle.isShell ? 'main' : containerName(description.name))?.getFiles() ?? [];
  const styleSheets = compilation.getAssets().filter(({ name }) => name.endsWith('.css'));
  const modules = Object.fromEntries(
    graph.built.flatMap((module) => {
      const files = filesOfModule(compilation, module);
      return files ? [[module, files] as const] : [];
    }),
  );
  const moreBootstrap = graph.provides[MORE_BOOTSTRAP];
  if (moreBootstrap) moreBootstrap.styles = styleSheetsBuiltFrom(compilation, 'more-bootstrap.scss');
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
    modules,
    routes: description.routes,
    menu: description.menu ?? [],
    services: description.services ?? [],
    events: describeEvents(description),
    slots: describeSlots(compilation, bundle, modules),
    widgets: description.widgets?.map((widget) => ({
      ...widget,
      props: widget.props && shapeOf(widget.props),
    })),
    provides: graph.provides,
    requires: graph.requires,
    contracts: installedVersion('@haat/shared-contracts'),
    api: description.api,
    budgetKb: description.budgetKb,
    sourceMaps: integrityOf(sourceMaps),
    globalCss: bundle.isShell
      ? []
      : styleSheets.flatMap(({ source }) => findGlobalCss(source.source().toString())),
  };
}

function faultsOf(release: ReleaseFile, bundle: Bundle): string[] {
  const faults = bundle.modules
    .filter((module) => !(module in release.modules))
    .map(
      (module) =>
        `src/description.ts names ${module}, which is missing, is not exposed or has no default export.`,
    );
  if (!release.entry) faults.push(`Name the federation plugin's container ${containerName(release.name)}.`);
  else if (!/[0-9a-f]{8}/.test(release.entry))
    faults.push("Give the federation plugin `filename: 'entry.[contenthash].js'`.");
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
    let sourceMaps: Buffer;
    sourceMapsPlugin().apply(compiler);
    compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
      compilation.hooks.seal.tap(NAME, () => {
        graph = readGraph(compilation, bundle);
      });
      compilation.hooks.processAssets.tapPromise(
        { name: NAME, stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
        async () => {
          sourceMaps = takeSourceMaps(compilation);
          release = await describeRelease(compilation, bundle, graph, sourceMaps);
          compilation.emitAsset(RELEASE_FILE, new sources.RawSource(`${JSON.stringify(release, null, 2)}\n`));
        },
      );
    });
    compiler.hooks.afterEmit.tapPromise(NAME, async (compilation) => {
      const faults = [...graph.faults, ...faultsOf(release, bundle)];
      compilation.errors.push(...faults.map((fault) => new WebpackError(fault)));
      await writeFile(path.join(compiler.outputPath, '..', SOURCE_MAPS_FILE), sourceMaps);
    });
  };
}
