const fs = require('node:fs');
const path = require('node:path');
const { fingerprint } = require('./fingerprint');
const { PACKAGES, packForTeams, TARBALLS } = require('./pack');
const { ROOT, run } = require('./run');

const STAMPS = path.join(ROOT, 'node_modules/.haat-built.json');
const COMMON = ['package-lock.json', 'shared-contracts', 'tooling'];

/** Covers the output too, so a build that was deleted, or made from other sources, counts as stale. */
function stampOf(workspace) {
  return fingerprint([
    ...COMMON,
    ...(workspace === 'server' ? [] : ['shared-ui']),
    workspace,
    `${workspace}/dist`,
  ]);
}

function buildWhatIsStale() {
  const workspaces = ['server', 'shell', ...fs.readdirSync(ROOT).filter((name) => name.startsWith('mfe-'))];
  const stamps = fs.existsSync(STAMPS) ? JSON.parse(fs.readFileSync(STAMPS, 'utf8')) : {};
  const stale = workspaces.filter((workspace) => stamps[workspace] !== stampOf(workspace));
  if (stale.length > 0) {
    // On standard error, which leaves `npm pack` its one line of output.
    console.error(`Building ${stale.join(', ')}.`);
    run(
      `lerna run build --stream --loglevel=error ${stale.map((workspace) => `--scope=@haat/${workspace}`).join(' ')} 1>&2`,
    );
    for (const workspace of stale) stamps[workspace] = stampOf(workspace);
  }
  const packedStamp = () =>
    fingerprint([...PACKAGES, 'shared-ui/src/testing', 'server/team-cli/dist', TARBALLS]);
  if (stamps.packed !== packedStamp()) packForTeams();
  fs.writeFileSync(STAMPS, JSON.stringify({ ...stamps, packed: packedStamp() }));
}

module.exports = { buildWhatIsStale, stampOf };
