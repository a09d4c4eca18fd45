import { spawn } from 'node:child_process';
import { addressOf } from './opening';

const run = (script) => spawn(process.execPath, ['-e', script]);

test.each(['', ' with hot reload for shell.'])('finds the address when %j follows it', async (rest) => {
  const shop = run(`console.log('Migrating\\nHaat is open at http://127.0.0.1:4100${rest}')`);
  expect(await addressOf(shop)).toBe('http://127.0.0.1:4100');
});

test('tells what a shop said that ended before it opened', async () => {
  const shop = run(`console.error('The port is taken')`);
  await expect(addressOf(shop)).rejects.toThrow('The shop did not start:\nThe port is taken');
});
