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
