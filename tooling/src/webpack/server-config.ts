import path from 'node:path';
import { BannerPlugin, type Configuration } from 'webpack';
import { typescriptRule } from './typescript-rule';

/** Bundles Haat's own code. Packages stay outside, as the root package's dependencies. */
export function serverConfig(directory: string): Configuration[] {
  const server: Configuration = {
    mode: 'production',
    target: 'node20',
    context: directory,
    entry: { haat: './src/main.ts' },
    output: { path: path.join(directory, 'dist'), clean: { keep: /^pdf-assets/ } },
    externals: [/^(?!\.|\/|@haat\/|[A-Za-z]:\\)/],
    externalsType: 'commonjs',
    node: { __dirname: false },
    resolve: { extensions: ['.ts', '.js'] },
    module: { rules: [typescriptRule()] },
    optimization: { minimize: false, nodeEnv: false },
    stats: 'errors-warnings',
  };
  const teamCommand: Configuration = {
    ...server,
    entry: { haat: './src/team-main.ts' },
    output: { path: path.join(directory, 'team-cli/dist'), clean: true },
    plugins: [new BannerPlugin({ banner: '#!/usr/bin/env node', raw: true })],
  };
  return [server, teamCommand];
}
