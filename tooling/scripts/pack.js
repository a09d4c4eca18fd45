const { execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('./run');

/** What a team's own repository installs. */
const PACKAGES = ['shared-contracts', 'shared-ui', 'tooling', 'cypress', 'server/team-cli'];
const TARBALLS = 'tooling/dist';

/** The tarballs' names have no version, so that a team's package.json stays the same across upgrades. */
function packForTeams() {
  const folder = path.join(ROOT, TARBALLS);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  // This may run under the root's own `npm pack`, whose options would otherwise be inherited.
  const options = `--ignore-scripts --json --dry-run=false --pack-destination ${TARBALLS}`;
  const report = execSync(`npm pack ${PACKAGES.map((each) => `./${each}`).join(' ')} ${options}`, {
    cwd: ROOT,
  });
  for (const { filename, version } of JSON.parse(report))
    fs.renameSync(path.join(folder, filename), path.join(folder, filename.replace(`-${version}`, '')));
}

module.exports = { PACKAGES, packForTeams, TARBALLS };
