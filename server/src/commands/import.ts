import type { Command } from 'commander';
import type { Terminal } from './terminal';

export function addImportCommand(program: Command, terminal: Terminal): void {}
