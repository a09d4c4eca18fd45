import { containerName } from '@haat/shared-contracts/bundle';
import { BROWSERSLIST } from '@haat/shared-contracts/page/browsers';
import CssMinimizerPlugin from 'css-minimizer-webpack-plugin';
import browserslist from 'browserslist';
import { browserslistToTargets } from 'lightningcss';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import path from 'node:path';
import TerserPlugin from 'terser-webpack-plugin';
import type { Configuration } from 'webpack';
import { releasePlugin } from '../release/release-plugin';
import { buildCache } from './build-cache';
import { readBundle, type Bundle } from './bundle';
import { compileAheadPlugin } from './compile-ahead-plugin';
import { federation } from './federation';
import { integrityPlugin } from './integrity-plugin';
import { leanAliases } from './lean-aliases';
import { remoteImportsPlugin } from './remote-imports-plugin';
import { providedModules } from './shared-modules';
import { styleRules } from './style-rules';
import { browserScriptRule, CALLS_RULE } from './typescript-rule';

/** The shell's sheets go before every remote's, so that a remote's class outranks Bootstrap's in whatever order they load. */
const BEFORE_REMOTES = new Function(
  'link',
  `var folder = link.href.replace(/[^/]*$/, '');
  var sheets = Array.from(document.head.querySelectorAll('link[rel=stylesheet]'));
  document.head.insertBefore(link, sheets.find((sheet) => !sheet.href.startsWith(folder)) || null);`,
) as (link: HTMLLinkElement) => void;

/** What a production build and a development server have in common. */
export function baseConfig(bundle: Bundle, { development = false, refresh = false } = {}): Configuration {
  const { directory, description, isShell } = bundle;
  const hash = development ? '' : '.[contenthash:16]';
  const entryFile = `entry${hash}.js`;
  return {
    mode: development ? 'development' : 'production',
    target: ['web', 'es2020'],
    context: directory,
    // Module Federation shares only what the build contains, and the shell does not import all that it provides.
    entry: isShell ? [...providedModules(), './src/main.tsx'] : {},
    output: {
      path: path.join(directory, 'dist'),
      uniqueName: containerName(description.name),
      filename: entryFile,
      chunkFilename: `[name]${hash}.js`,
      // A release works from any origin and path, with no rebuild.
      publicPath: 'auto',
    },
    resolve: {
      extensions: ['.tsx', '.ts', '.js'],
      alias: isShell ? leanAliases({ development }) : {},
    },
    module: {
      rules: [CALLS_RULE, browserScriptRule({ hotReload: refresh }), ...styleRules(bundle, development)],
    },
    plugins: [
      federation(bundle, entryFile),
      new MiniCssExtractPlugin({
        filename: `[name]${hash}.css`,
        ignoreOrder: true,
        ...(isShell && { insert: BEFORE_REMOTES }),
      }),
      ...(isShell ? [] : [remoteImportsPlugin(bundle)]),
    ],
    cache: buildCache({
      cacheDirectory: path.join(directory, 'node_modules/.cache/webpack'),
      version: JSON.stringify([description.name, bundle.modules]),
      buildDependencies: { preset: [path.join(__dirname, '/')] },
    }),
    performance: false,
    stats: 'errors-warnings',
  };
}

/** The production build of the shell or a remote, told apart by the folder's `src/description.ts`. */
export function bundleConfig(directory: string): Configuration {
  const bundle = readBundle(directory);
  const base = baseConfig(bundle);
  return {
    ...base,
    // A module that threw must throw again. Otherwise a second try would be given the half of it that had run.
    output: { ...base.output, clean: true, strictModuleErrorHandling: true },
    plugins: [...(base.plugins ?? []), compileAheadPlugin(bundle), integrityPlugin, releasePlugin(bundle)],
    optimization: {
      minimizer: [
        new TerserPlugin({ minify: TerserPlugin.swcMinify, parallel: false, extractComments: false }),
        new CssMinimizerPlugin({
          parallel: false,
          // It also rewrites newer CSS for the oldest browsers.
          minify: CssMinimizerPlugin.lightningCssMinify,
          minimizerOptions: { targets: browserslistToTargets(browserslist(BROWSERSLIST)) },
        }),
      ],
    },
  };
}
