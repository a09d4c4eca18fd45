const path = require('node:path');

const swc = {
  jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } },
};

const inBrowser = {
  testEnvironment: require.resolve('./browser-environment.js'),
  setupFilesAfterEnv: [require.resolve('./browser-setup.js')],
  moduleNameMapper: { '\\.s?css$': require.resolve('./css-module.js') },
};

/**
 * The Jest project of one workspace.
 * @param {string} directory
 * @param {'browser' | 'node'} environment
 */
exports.project = (directory, environment) => ({
  displayName: path.basename(directory),
  rootDir: directory,
  roots: ['<rootDir>/src'],
  testMatch: ['**/*.test.ts?(x)'],
  transform: { '\\.tsx?$|/node_modules/cookie/': ['@swc/jest', swc] },
  // Fastify's injector requires cookie, an ES module. Node 20 can load that, and Jest cannot.
  transformIgnorePatterns: ['/node_modules/(?!(.*/)?cookie/)'],
  restoreMocks: true,
  ...(environment === 'browser' ? inBrowser : {}),
});
