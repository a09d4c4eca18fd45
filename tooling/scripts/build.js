const fs = require('node:fs');
const path = require('node:path');
const { fingerprint } = require('./fingerprint');
const { PACKAGES, packForTeams, TARBALLS } = require('./pack');
const { ROOT, runTogether } = require('./run');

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

function isBuiltByWebpackAlone(workspace) {
  return require(path.join(ROOT, workspace, 'package.json')).scripts.build === 'webpack';
}

/** Lerna runs each workspace's own script. When many have the same one, they share a process instead. */
function build(workspaces, env) {
  const alike = workspaces.filter(isBuiltByWebpackAlone);
  const sharing = alike.length > 2 ? alike : [];
  const scopes = workspaces.filter((each) => !sharing.includes(each)).map((each) => `--scope=@haat/${each}`);
  const commands = [
    scopes.length > 0 && `lerna run build --stream --loglevel=error ${scopes.join(' ')} 1>&2`,
    sharing.length > 0 &&
      `node --max-semi-space-size=64 tooling/scripts/build-bundles.js ${sharing.join(' ')} 1>&2`,
  ];
  return runTogether(commands.filter(Boolean), env);
}

async function buildWhatIsStale(env = {}) {
  const workspaces = ['server', 'shell', ...fs.readdirSync(ROOT).filter((name) => name.startsWith('mfe-'))];
  const stamps = fs.existsSync(STAMPS) ? JSON.parse(fs.readFileSync(STAMPS, 'utf8')) : {};
  const stale = workspaces.filter((workspace) => stamps[workspace] !== stampOf(workspace));
  if (stale.length > 0) {
    // On standard error, which leaves `npm pack` its one line of output.
    console.error(`Building ${stale.join(', ')}.`);
    await build(stale, env);
    for (const workspace of stale) stamps[workspace] = stampOf(workspace);
  }
  const packedStamp = () =>
    fingerprint([...PACKAGES, 'shared-ui/src/testing', 'server/team-cli/dist', TARBALLS]);
  if (stamps.packed !== packedStamp()) packForTeams();
  fs.writeFileSync(STAMPS, JSON.stringify({ ...stamps, packed: packedStamp() }));
}

module.exports = { buildWhatIsStale, stampOf };
