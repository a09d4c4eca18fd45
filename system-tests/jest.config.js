const { project } = require('@haat/tooling/jest');

/** The built shop as a whole: its command, its processes, and Chromium for what Cypress cannot see. */
module.exports = {
  ...project(__dirname, 'node'),
  displayName: 'system',
  testMatch: ['**/*.browser.ts', '**/*.system.ts'],
  testTimeout: 180_000,
  maxWorkers: 1,
};
