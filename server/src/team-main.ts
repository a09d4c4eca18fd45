/** The `haat` command of the package @haat/cli: only what a team needs, and so none of the server's dependencies. */

import path from 'node:path';
import { addBundleCommands } from './app/cli/bundle';
import { addReleaseCommands } from './app/cli/release';
import { runProgram } from './app/cli/run-program';
import { processTerminal } from './app/cli/terminal';

const terminal = processTerminal(path.resolve(__dirname, '..'));

void runProgram(process.argv.slice(2), terminal, (program) => {
  program.description("Makes and releases a Haat shop's remotes");
  addBundleCommands(program, terminal, {
    template: path.join(terminal.packageRoot, 'template'),
    packages: '.',
  });
  addReleaseCommands(program, terminal);
}).then((exitCode) => {
  process.exitCode = exitCode;
});
