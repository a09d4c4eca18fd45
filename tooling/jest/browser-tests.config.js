const path = require('node:path');
const { project } = require('./preset');

/** Chromium on the production build, for what Cypress cannot see: two tabs, caching and the CSP. */
module.exports = {
  ...project(path.dirname(__dirname), 'node'),
  displayName: 'browser',
  testMatch: ['**/*.browser.ts'],
  testTimeout: 180_000,
  maxWorkers: 1,
};
