import type { Writable } from 'node:stream';
import type { Environment } from '../../platform/runtime/settings';

/** What a command knows of the process that runs it. */
export interface Terminal {
  env: Environment;
  /** The folder that holds the built-in bundles: a checkout, or the installed package. */
  packageRoot: string;
  print(line: string): void;
  warn(line: string): void;
  /** Standard output, for a file that is too long to print. */
  output: Writable;
  /** Starts listening for a request to stop, and resolves on the first. */
  stopRequested(): Promise<void>;
}

export function processTerminal(packageRoot: string): Terminal {
  return {
    env: process.env,
    packageRoot,
    print: (line) => console.log(line),
    warn: (line) => console.error(line),
    output: process.stdout,
    // Both stay heard: npm passes on a Ctrl+C that the terminal has also sent.
    stopRequested: () => new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve)),
  };
}
