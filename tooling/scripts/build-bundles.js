// Builds the named folders one after another. One process needs about half the work that one for each does, since
// webpack is loaded once, and Node has soon optimised it.

require('tsx/cjs');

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

buildBundles(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
