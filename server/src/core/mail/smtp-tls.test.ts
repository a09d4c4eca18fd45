import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { readSettings } from '../../platform/runtime/settings';
import { isLoopbackHost } from './loopback-host';
import type { QueuedMail } from './outbox';
import { transportFor } from './transports';

// The server of these tests is on loopback, and stands in for one that is not.
jest.mock('./loopback-host', () => ({ isLoopbackHost: jest.fn(() => false) }));

const NO_TLS = { disabledCommands: ['STARTTLS'] };

async function sendTo(options: SMTPServerOptions, login: string, query = '') {
  const logins: { secure: boolean }[] = [];
  const server = new SMTPServer({
    ...options,
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    logger: false,
    onAuth({ username }, { secure }, done) {
      logins.push({ secure });
      done(null, { user: username });
    },
    onData: (stream, _session, done) => void stream.resume().on('end', done),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const settings = readSettings({
    SMTP_URL: `smtp://${login}127.0.0.1:${(server.server.address() as AddressInfo).port}${query}`,
    PUBLIC_URL: 'https://shop.example.in',
  });
  const message = { from: 'shop@example.in', to: 'asha@example.in', text: 'Hello' };
  const outcome = await transportFor(settings, new AbortController().signal)(message, {} as QueuedMail).then(
    () => 'sent',
    String,
  );
  await new Promise<void>((closed) => server.close(closed));
  return { outcome, logins };
}

test.each(['', '?ignoreTLS=true', '?requireTLS=false'])(
  'off loopback, a server with no STARTTLS never gets the password, with the query %j',
  async (query) => {
    expect(await sendTo(NO_TLS, 'haat:secret@', query)).toEqual({
      outcome: expect.stringContaining('a login needs TLS'),
      logins: [],
    });
  },
);

test('off loopback, the login follows STARTTLS', async () => {
  expect(await sendTo({}, 'haat:secret@', '?tls.rejectUnauthorized=false')).toEqual({
    outcome: 'sent',
    logins: [{ secure: true }],
  });
});

test('a relay with no login needs no TLS, and nor does a login on loopback', async () => {
  expect((await sendTo(NO_TLS, '')).outcome).toBe('sent');
  jest.mocked(isLoopbackHost).mockReturnValueOnce(true);
  expect(await sendTo(NO_TLS, 'haat:secret@')).toEqual({ outcome: 'sent', logins: [{ secure: false }] });
});

test.each([
  ['localhost', true],
  ['LocalHost', true],
  ['127.0.0.1', true],
  ['127.8.0.2', true],
  ['[::1]', true],
  ['127.0.0.1.example.in', false],
  ['localhost.example.in', false],
  ['192.0.2.1', false],
])('the name %s is loopback: %s', (host, expected) => {
  expect(jest.requireActual('./loopback-host').isLoopbackHost(host)).toBe(expected);
});
