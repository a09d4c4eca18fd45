import path from 'node:path';
import { run } from './app/cli/run';
import { processTerminal } from './app/cli/terminal';

// Right for both server/src and server/dist.
void run(process.argv.slice(2), processTerminal(path.resolve(__dirname, '../..'))).then((exitCode) => {
  process.exitCode = exitCode;
});
