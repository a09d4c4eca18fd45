/** Against an SMTP server on loopback that acknowledges a mail only when the test lets it. */

import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { Socket, type AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { openTestShop, type Person, type TestShop } from '../../testing/test-shop';
import { requestReset } from '../users/password-reset';
import { CLAIM_MS } from './outbox';
import { startOutboxWorker } from './outbox-worker';

interface Arrival {
  id?: string;
  token: string;
  acknowledge(): void;
}

let t: TestShop;
let server: SMTPServer;
let sockets: Socket[];
let arrived: Arrival[];
let stops: (() => Promise<void>)[];

async function until(holds: () => boolean | Promise<boolean>) {
  while (!(await holds())) await pause(20);
}

const outbox = () => t.db.selectFrom('outbox').selectAll().orderBy('seq').execute();
const startSending = () =>
  stops.push(startOutboxWorker(t.runtime, 'https://shop.example.in', () => undefined));

async function queueMail(): Promise<Person> {
  const person = await t.makePerson();
  await requestReset(t.runtime, person.email);
  return person;
}

function moveClock(ms: number) {
  const later = Date.now() + ms;
  jest.spyOn(Date, 'now').mockReturnValue(later);
}

beforeEach(async () => {
  [sockets, arrived, stops] = [[], [], []];
  server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(stream, _session, done) {
      void simpleParser(stream).then(({ messageId, text = '' }) =>
        arrived.push({ id: messageId, token: /#(\S+)/.exec(text)?.[1] ?? '', acknowledge: () => done() }),
      );
    },
  });
  server.server.on('connection', (socket) => sockets.push(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address() as AddressInfo;
  t = await openTestShop({ SMTP_URL: `smtp://127.0.0.1:${port}`, PUBLIC_URL: 'https://shop.example.in' });
});

afterEach(async () => {
  jest.restoreAllMocks();
  await Promise.all(stops.map((stop) => stop()));
  await new Promise<void>((closed) => server.close(closed));
  await t.close();
});

test('the server has ten minutes to acknowledge a mail', async () => {
  const timeouts = jest.spyOn(Socket.prototype, 'setTimeout');
  await queueMail();
  startSending();
  await until(() => arrived.length === 1);
  expect(timeouts).toHaveBeenCalledWith(10 * 60_000);
  arrived[0].acknowledge();
});

test.each([1, 2])(
  'unacknowledged mail holds up no other, and each goes once, with %i senders',
  async (senders) => {
    for (let count = 0; count < 3; count++) await queueMail();
    for (let count = 0; count < senders; count++) startSending();
    await until(() => arrived.length === 3);
    await queueMail();
    await until(() => arrived.length === 4);
    for (const mail of arrived) mail.acknowledge();
    await until(async () => (await outbox()).length === 0);
    expect(new Set(arrived.map(({ id }) => id)).size).toBe(4);
    expect(arrived).toHaveLength(4);
  },
);

test('a second process does not take over a mail that is under way for longer than a claim', async () => {
  await queueMail();
  startSending();
  await until(() => arrived.length === 1);
  for (let step = 0; step < 3; step++) {
    moveClock(CLAIM_MS / 2);
    await until(async () => (await outbox())[0].due_at >= Date.now() + CLAIM_MS);
  }
  startSending();
  await queueMail();
  await until(() => arrived.length === 2);
  expect(arrived[1].id).not.toBe(arrived[0].id);
  for (const mail of arrived) mail.acknowledge();
});

test('a mail that is taken whole but never acknowledged keeps its link, and is repeated only once', async () => {
  await queueMail();
  startSending();
  await until(() => arrived.length === 1);
  sockets[0].destroy();
  await until(async () => (await outbox())[0].refusals > 0);
  expect((await outbox())[0].due_at).toBeGreaterThan(Date.now() + CLAIM_MS);
  const reset = { token: arrived[0].token };
  expect((await t.call(null, 'POST', '/api/users/reset-password/check', reset)).status).toBe(200);

  moveClock(60 * 60_000);
  await until(() => arrived.length === 2);
  sockets[1].destroy();
  await until(async () => (await outbox()).length === 0);
  expect(arrived.map(({ id }) => id)).toEqual([arrived[0].id, arrived[0].id]);
});
