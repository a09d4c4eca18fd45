import { inspect } from 'node:util';
import { Command, CommanderError } from 'commander';
import { OperatorError } from '../shop/operator-error';
import { adminCreate } from './admin-create';
import { seed } from './seed';
import { serve } from './serve';
import type { Terminal } from './terminal';

function haat(terminal: Terminal): Command {
  const program = new Command('haat')
    .description('An online shop for India')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.print(text.trimEnd()),
      writeErr: (text) => terminal.warn(text.trimEnd()),
    });
  program
    .command('serve')
    .description('migrate the database and serve the shop')
    .option('--demo', 'fill a new shop with goods, people and orders')
    .action((options: { demo?: boolean }) => serve(terminal, options));
  program
    .command('admin')
    .description('manage super admins')
    .command('create <email>')
    .description('make a super admin, or restore access to one')
    .action((email: string) => adminCreate(terminal, email));
  program
    .command('seed')
    .description('add generated data, for benchmarks')
    .option('--products <count>', 'how many products to add')
    .option('--orders <count>', 'how many orders to add')
    .action((options: { products?: string; orders?: string }) => seed(terminal, options));
  return program;
}

/** Runs a command line, and answers its exit code. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  try {
    await haat(terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    // Commander has said its piece already.
    if (error instanceof CommanderError) return error.exitCode;
    terminal.warn(error instanceof OperatorError ? error.message : inspect(error));
    return 1;
  }
}
