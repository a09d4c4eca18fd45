import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { createHash } from 'node:crypto';
import { Compilation, runtime, RuntimeModule, sources, type Compiler } from 'webpack';

const NAME = 'HaatIntegrity';

export function integrityOf(content: Buffer): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

function hashesFunction({ outputOptions }: Compilation): string {
  return `${outputOptions.uniqueName.replace(/\W/g, '_')}_hashes`;
}

class IntegrityRuntime extends RuntimeModule {
  override generate(): string {
    return `
      __webpack_require__.protect = function (tag, url) {
        tag.integrity = ${hashesFunction(this.compilation as Compilation)}()[url.slice(url.lastIndexOf("/") + 1)];
        tag.crossOrigin = "anonymous";
      };`;
  }
}

/** They go after all else, so that the entry's source map stays true. */
function writeHashes(compilation: Compilation): void {
  const assets = compilation.getAssets();
  const entries = assets.filter(({ source }) =>
    source.source().includes(`${hashesFunction(compilation)}()[`),
  );
  const loadedLater = [...compilation.chunks].flatMap((chunk) =>
    chunk.isOnlyInitial() ? [] : [...chunk.files],
  );
  const chunks = assets.filter(({ name }) => loadedLater.includes(name));
  const hashes = Object.fromEntries(chunks.map(({ name, source }) => [name, integrityOf(source.buffer())]));
  const declaration = `\nfunction ${hashesFunction(compilation)}(){return ${JSON.stringify(hashes)}};`;
  for (const { name, source } of entries)
    compilation.updateAsset(name, new sources.RawSource(source.source().toString() + declaration));
}

/**
 * Makes the browser check each chunk against its hash. The hashes go into the entry, which the page checks.
 * The entry's name stays true to its content, because it lists only the chunks that it loads, whose names it holds.
 */
export function integrityPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
    compilation.hooks.additionalTreeRuntimeRequirements.tap(NAME, (chunk) => {
      compilation.addRuntimeModule(chunk, new IntegrityRuntime('integrity'));
    });
    runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
      NAME,
      (code) => `${code}\n__webpack_require__.protect(script, url);`,
    );
    MiniCssExtractPlugin.getCompilationHooks(compilation).beforeTagInsert.tap(
      NAME,
      (code, { tag, href }) => `${code}\n__webpack_require__.protect(${tag}, ${href});`,
    );
    const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_HASH + 1;
    compilation.hooks.processAssets.tap({ name: NAME, stage }, () => writeHashes(compilation));
  });
}
