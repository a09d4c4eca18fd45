import type { Configuration } from 'webpack';
import { hotRemoteConfig } from '../dev/hot-remote-config';
import { readBundle } from './bundle';
import { bundleConfig as productionConfig } from './bundle-config';

export { haatRelease } from './haat-release';
export { serverConfig } from './server-config';
export { sharedByShell } from './shared-modules';

/** A release under `webpack`, and hot reload inside the shop at HAAT_URL under `webpack serve`. */
export function bundleConfig(directory: string): Configuration {
  return process.env.WEBPACK_SERVE ? hotRemoteConfig(readBundle(directory)) : productionConfig(directory);
}
