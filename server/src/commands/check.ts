import type { Terminal } from './terminal';
export function check(_terminal: Terminal): Promise<void> {
  return Promise.reject(new Error('Not written yet'));
}
