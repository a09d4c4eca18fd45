require('../../server/bin/check-node.js');

const { buildWhatIsStale } = require('./build');
const { isInstalled, markInstalled, withPackages } = require('./install');
const { run, runTogether } = require('./run');

function build(env) {
  return withPackages(() => buildWhatIsStale(env));
}

/** By its path, since TypeScript 5, which ESLint needs, also installs a `tsc`, and is ten times slower. */
function checkTypes() {
  for (const project of ['tsconfig.browser.json', 'server', 'tsconfig.tools.json']) {
    run(`node node_modules/@typescript/native/bin/tsc -p ${project}`);
  }
}

/** npm passes a signal to the shell between it and this process, and some shells then end without passing it on. */
function stopWithNpm() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

/** The root's npm scripts that must work on a fresh clone. */
const TASKS = {
  build,
  types: checkTypes,
  prepare() {
    markInstalled();
    return buildWhatIsStale();
  },
  async start() {
    stopWithNpm();
    // Storing webpack's cache takes a sixth of a build, and most first starts are followed by no other build.
    await build(isInstalled() ? {} : { HAAT_BUILD_CACHE: 'off' });
    // In this process, so that a signal sent to it reaches the server.
    process.argv.splice(2, 1, 'serve', '--demo');
    require('../../server/bin/haat.js');
  },
  async dev() {
    stopWithNpm();
    await build();
    require('tsx/cjs');
    process.argv.splice(2, 1);
    require('../src/dev/main.ts');
  },
  async test() {
    await withPackages(() => runTogether(['npm run lint', 'npm run types']));
    run('jest');
  },
};

TASKS[process.argv[2]]();
