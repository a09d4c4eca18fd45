import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import type { Configuration } from 'webpack';
import type { Bundle } from '../webpack/bundle';
import { baseConfig } from '../webpack/bundle-config';

const REFRESH_RUNTIME = /react-refresh[\\/]runtime(\.js)?$/;

/** React reports to one refresh runtime, so the shell shares its own and each remote uses that. */
export function devConfig(bundle: Bundle): Configuration {
  const base = baseConfig(bundle, { development: true, refresh: true });
  return {
    ...base,
    devtool: 'eval-cheap-module-source-map',
    infrastructureLogging: { level: 'warn' },
    plugins: [...(base.plugins ?? []), new ReactRefreshPlugin({ overlay: false })],
    ...(bundle.isShell
      ? { entry: [require.resolve('./share-refresh-runtime.js'), ...(base.entry as string[])] }
      : {
          externals: ({ request = '' }) =>
            Promise.resolve(REFRESH_RUNTIME.test(request) ? 'var haatRefreshRuntime' : undefined),
        }),
  };
}
