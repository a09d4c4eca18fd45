const path = require('node:path');

const swc = {
  jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } },
};

/** ES modules that Fastify's injector and PDFKit require. Node 20 can load those, and Jest cannot. */
const ES_MODULES =
  'cookie|fontkit|brotli|dfa|restructure|unicode-properties|unicode-trie|linebreak|png-js|unzipit';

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
  // These are about PostgreSQL itself, and `.ci/run` runs them on it.
  testPathIgnorePatterns: process.env.TEST_DATABASE_URL ? [] : ['\\.postgres\\.test\\.ts$'],
  transform: { [`\\.tsx?$|/node_modules/(${ES_MODULES})/.*\\.m?js$`]: ['@swc/jest', swc] },
  transformIgnorePatterns: [`/node_modules/(?!(.*/)?(@haat|${ES_MODULES})/)`],
  restoreMocks: true,
  ...(environment === 'browser' ? inBrowser : {}),
});
