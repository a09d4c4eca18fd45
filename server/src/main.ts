import path from 'node:path';
import { run } from './app/cli/run';

void run(process.argv.slice(2), {
  env: process.env,
  // Right for both server/src and server/dist.
  packageRoot: path.resolve(__dirname, '../..'),
  print: (line) => console.log(line),
  warn: (line) => console.error(line),
  output: process.stdout,
  // Both stay heard: npm passes on a Ctrl+C that the terminal has also sent.
  stopRequested: () => new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve)),
}).then((exitCode) => {
  process.exitCode = exitCode;
});
