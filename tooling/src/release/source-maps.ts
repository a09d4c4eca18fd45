import { gzipSync } from 'node:zlib';
import { SourceMapDevToolPlugin, type Compilation } from 'webpack';

function sourceName({ resourcePath }: { resourcePath: string }): string {
  return resourcePath.replace(/^\.\//, '');
}

/** The maps name files and lines, but hold no source, and no script points to its map. */
export function sourceMapsPlugin(): SourceMapDevToolPlugin {
  return new SourceMapDevToolPlugin({
    test: /\.js$/,
    filename: '[file].map',
    append: false,
    noSources: true,
    moduleFilenameTemplate: sourceName,
    fallbackModuleFilenameTemplate: sourceName,
  });
}

/** Takes the maps out of the build, and packs them into one file. */
export function takeSourceMaps(compilation: Compilation): Buffer {
  const assets = compilation.getAssets().filter(({ name }) => name.endsWith('.map'));
  const maps = assets
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, source }) => {
      const { version, sources, mappings } = JSON.parse(source.source().toString()) as {
        version: 3;
        sources: string[];
        mappings: string;
      };
      // webpack adds stars to a name that occurs twice.
      return [
        name.slice(0, -'.map'.length),
        { version, sources: sources.map((each) => each.replace(/\*+$/, '')), names: [], mappings },
      ];
    });
  for (const { name } of assets) compilation.deleteAsset(name);
  return gzipSync(JSON.stringify(Object.fromEntries(maps)));
}
