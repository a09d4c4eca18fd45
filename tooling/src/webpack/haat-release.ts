import { containerName } from '@haat/shared-contracts/bundle';
import type { Compiler } from 'webpack';
import { releasePlugin } from '../release/release-plugin';
import { readBundle } from './bundle';
import { integrityPlugin } from './integrity-plugin';
import { remoteImportsPlugin } from './remote-imports-plugin';
import { CALLS_RULE } from './typescript-rule';

/** For a team with its own webpack configuration and federation plugin: all that makes the build a release. */
export function haatRelease(directory: string): (compiler: Compiler) => void {
  const bundle = readBundle(directory);
  return (compiler) => {
    // Browsers cache a release's files for good, and it must work from any origin and path.
    Object.assign(compiler.options.output, {
      uniqueName: containerName(bundle.description.name),
      filename: '[name].[contenthash:16].js',
      chunkFilename: '[name].[contenthash:16].js',
      publicPath: 'auto',
      clean: true,
      strictModuleErrorHandling: true,
    });
    compiler.options.devtool = false;
    compiler.options.module.rules.push(CALLS_RULE);
    for (const plugin of [remoteImportsPlugin(bundle), integrityPlugin, releasePlugin(bundle)])
      plugin(compiler);
  };
}
