import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createApp } from '../../app/create-app';
import { testShop } from '../../testing/test-shop';
import { readSettings } from '../runtime/settings';

const t = testShop();
const compose = readFileSync(path.join(__dirname, '../../../../compose.yaml'), 'utf8');
const underCompose = /\$\{HAAT_TRUSTED_PROXIES:-(.+)\}/.exec(compose)?.[1];

test.each([
  ['with no setting', undefined, '127.0.0.1', '198.51.100.1, 192.0.2.1', '192.0.2.1'],
  ['with no setting', undefined, '::1', '192.0.2.1', '192.0.2.1'],
  ['with no setting', undefined, '::ffff:127.0.0.1', '192.0.2.1', '192.0.2.1'],
  ['with no setting', undefined, '192.168.1.9', '192.0.2.1', '192.168.1.9'],
  ['under compose.yaml', underCompose, '172.18.0.1', '198.51.100.1, 192.0.2.1', '192.0.2.1'],
  ['under compose.yaml', underCompose, '::ffff:192.168.65.1', '192.0.2.1', '192.0.2.1'],
  ['under compose.yaml', underCompose, '172.18.0.1', '198.51.100.1, 10.1.2.3', '10.1.2.3'],
  ['under compose.yaml', underCompose, '203.0.113.5', '192.0.2.1', '203.0.113.5'],
  ['trusting none', 'none', '127.0.0.1', '192.0.2.1', '127.0.0.1'],
])(
  '%s (%s), a request from %s for %s counts as %s',
  async (_name, setting, remoteAddress, forwarded, client) => {
    const lines: string[] = [];
    const settings = readSettings({ ...t.env, HAAT_LOG: 'info', HAAT_TRUSTED_PROXIES: setting });
    const app = await createApp({ ...t.runtime, settings }, (line) => lines.push(line));
    await app.inject({ url: '/healthz', remoteAddress, headers: { 'x-forwarded-for': forwarded } });
    await app.close();
    expect(lines.map((line) => JSON.parse(line).client)).toEqual([client]);
  },
);
