import type { Terminal } from './terminal';
export function restore(_terminal: Terminal, _file: string, _options: { replace?: boolean }): Promise<void> {
  return Promise.reject(new Error('Not written yet'));
}
