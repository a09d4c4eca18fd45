import type { Configuration } from 'webpack';
import type { Bundle } from '../webpack/bundle';
import { baseConfig } from '../webpack/bundle-config';
import { devPages } from './dev-page';

const REMOTE_PATH = '/dev-remote';

/** Serves the running shop at HAAT_URL on this machine, with this remote's source in place of its release. */
export function hotRemoteConfig(bundle: Bundle): Configuration {
  const shopUrl = process.env.HAAT_URL?.trim().replace(/\/+$/, '') ?? '';
  if (!/^https?:\/\//.test(shopUrl))
    throw new Error("Set HAAT_URL to a running shop's address, such as https://staging.example.in.");
  const loaderOf = (module: string): string =>
    bundle.description.services?.includes(module) ? '' : `!!${require.resolve('./hot-loader')}!`;
  return {
    ...baseConfig({ ...bundle, loaderOf }, { development: true, refresh: false }),
    devtool: 'eval-cheap-module-source-map',
    stats: 'minimal',
    devServer: {
      host: '127.0.0.1',
      port: process.env.PORT ?? 'auto',
      hot: true,
      static: false,
      client: { logging: 'warn', overlay: { errors: true, warnings: false, runtimeErrors: false } },
      devMiddleware: { publicPath: `${REMOTE_PATH}/` },
      proxy: [
        {
          context: (pathname: string) => !pathname.startsWith(REMOTE_PATH),
          target: shopUrl,
          changeOrigin: true,
        },
      ],
      setupMiddlewares: (middlewares) => [devPages(shopUrl, [{ bundle, url: REMOTE_PATH }]), ...middlewares],
    },
  };
}
