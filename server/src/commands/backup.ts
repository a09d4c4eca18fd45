import type { Terminal } from './terminal';
export function backup(_terminal: Terminal, _file: string): Promise<void> {
  return Promise.reject(new Error('Not written yet'));
}
