import path from 'node:path';

/**
 * What Node needs to run `haat` as a child process, from `__dirname`. In a build this file is beside the `haat`
 * script. When the server runs from source, the child does too.
 */
export const HAAT_ARGUMENTS = __filename.endsWith('.ts')
  ? ['--import', 'tsx', path.join(__dirname, '../../main.ts')]
  : [path.join(__dirname, 'haat.js')];
