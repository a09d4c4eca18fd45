const fs = require('node:fs');
const path = require('node:path');
const { project } = require('@haat/tooling/jest');

const remotes = fs.readdirSync(__dirname).filter((name) => name.startsWith('mfe-'));
const projects = (names, environment) =>
  names.map((name) => project(path.join(__dirname, name), environment));

module.exports = {
  // Jest would leave one core idle, which on a small machine is half of it.
  maxWorkers: '100%',
  testTimeout: 60_000,
  projects: [
    ...projects(['shared-contracts', 'shared-ui', 'shell', ...remotes], 'browser'),
    ...projects(['server', 'tooling', 'benchmarks'], 'node'),
  ],
};
