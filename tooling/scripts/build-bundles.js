// Builds the named folders one after another. One process needs about half the work that one for each does, since
// webpack is loaded once, and Node has soon optimised it.

require('tsx/cjs');

const os = require('node:os');
const path = require('node:path');
const { compile } = require('../src/webpack/compile.ts');
const { ROOT } = require('./run');

async function buildBundles(folders) {
  for (const folder of folders) {
    // As under its own script, so that the files are the same either way.
    process.chdir(path.join(ROOT, folder));
    await compile(require(path.resolve('webpack.config.js')));
  }
}

// At a first start SQLite compiles beside this. It can use only one core, so it should have all of that one.
os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
buildBundles(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
