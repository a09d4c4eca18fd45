import '../wire-layers';
import path from 'node:path';
import type { Command } from 'commander';
import { addBundleCommands } from './bundle';
import { addImportCommand } from './import';
import { addReleaseCommands } from './release';
import { addTokenCommands } from './release-tokens';
import { runProgram } from './run-program';
import type { Terminal } from './terminal';

/** Commands import their code lazily, so that a rollback does not wait for the whole server to load. */
function addCommands(program: Command, terminal: Terminal): void {
  program.description('An online shop for India');
  program
    .command('serve')
    .description('migrate the database and serve the shop')
    .option('--demo', 'fill a new shop with goods, people and orders')
    .action(async (options: { demo?: boolean }) => (await import('./serve')).serve(terminal, options));
  const admin = program.command('admin').description('manage super admins and staff logins');
  admin
    .command('create <email>')
    .description('make a super admin, or restore access to one')
    .action(async (email: string) => (await import('./admin-create')).adminCreate(terminal, email));
  admin
    .command('reset-two-step <email>')
    .description('turn off two-step login for someone who has lost their phone and recovery codes')
    .action(async (email: string) =>
      (await import('./admin-reset-two-step')).adminResetTwoStep(terminal, email),
    );
  program
    .command('seed')
    .description('add generated data, for benchmarks')
    .option('--products <count>', 'how many products to add')
    .option('--orders <count>', 'how many orders to add')
    .action(async (options: { products?: string; orders?: string }) =>
      (await import('./seed')).seed(terminal, options),
    );
  program
    .command('check')
    .description('verify stock, orders, pictures and release files')
    .action(async () => (await import('./check')).check(terminal));
  program
    .command('backup <file>')
    .description('write the whole shop to one file, while it trades')
    .action(async (file: string) => (await import('./backup')).backup(terminal, file));
  program
    .command('backups')
    .description('list the daily backups')
    .action(async () => (await import('./list-backups')).listBackups(terminal));
  program
    .command('backup-worker', { hidden: true })
    .action(async () => (await import('./backup-worker')).backupWorker());
  program
    .command('restore <file>')
    .description("fill the shop from a backup's file, or from a daily backup by its name")
    .option('--replace', 'replace a shop that has data')
    .action(async (file: string, options: { replace?: boolean }) =>
      (await import('./restore')).restore(terminal, file, options),
    );
  addImportCommand(program, terminal);
  program
    .command('export <products|orders>')
    .description('write CSV to standard output')
    .action(async (what: string) => (await import('./export')).exportCsv(terminal, what));
  addTokenCommands(addReleaseCommands(program, terminal), terminal);
  addBundleCommands(program, terminal, {
    template: path.join(terminal.packageRoot, 'server/team-cli/template'),
    packages: path.join(terminal.packageRoot, 'tooling/dist'),
  });
}

/** Runs a command line, and returns its exit code. */
export function run(args: string[], terminal: Terminal): Promise<number> {
  return runProgram(args, terminal, (program) => addCommands(program, terminal));
}
