export { bundleConfig } from './bundle-config';
export { serverConfig } from './server-config';
