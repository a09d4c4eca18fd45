// The preset is TypeScript, and so are the descriptions that it reads.
require('tsx/cjs');

module.exports = require('./src/webpack/preset.ts');
