import type { Terminal } from './terminal';

export async function exportCsv(terminal: Terminal, what: string): Promise<void> {}
