const path = require('node:path');
const { project } = require('./preset');

/** The built shop as a whole: its command, its processes, and Chromium for what Cypress cannot see. */
module.exports = {
  ...project(path.dirname(__dirname), 'node'),
  displayName: 'system',
  testMatch: ['**/*.browser.ts', '**/*.system.ts'],
  testTimeout: 180_000,
  maxWorkers: 1,
};
