import { inspect } from 'node:util';
import { Command, CommanderError } from 'commander';
import { OperatorError } from '../../platform/errors/operator-error';
import { Refusal } from '../../platform/errors/refusal';
import type { Terminal } from './terminal';

/** Runs a command line against the commands that `addCommands` adds, and returns its exit code. */
export async function runProgram(
  args: string[],
  terminal: Terminal,
  addCommands: (program: Command) => void,
): Promise<number> {
  const program = new Command('haat').exitOverride().configureOutput({
    writeOut: (text) => terminal.print(text.trimEnd()),
    writeErr: (text) => terminal.warn(text.trimEnd()),
  });
  addCommands(program);
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    // Commander has already printed its message.
    if (error instanceof CommanderError) return error.exitCode;
    terminal.warn(
      error instanceof OperatorError || error instanceof Refusal ? error.message : inspect(error),
    );
    return 1;
  }
}
