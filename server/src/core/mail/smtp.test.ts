/** Against a real SMTP server on loopback. */

import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { line, placeOrder, setStatus } from '../../testing/shopping';
import { openTestShop, type TestShop } from '../../testing/test-shop';
import { startOutboxWorker } from './outbox-worker';

let t: TestShop;
let port: number;
let warnings: string[];
let endings: (() => unknown)[];

async function until(holds: () => boolean | Promise<boolean>) {
  while (!(await holds())) await pause(20);
}

const outbox = () => t.db.selectFrom('outbox').selectAll().orderBy('seq').execute();

const failure = async () => (await t.call(t.owner, 'GET', '/api/dashboard/health')).data.mail.failure;

function startSending() {
  const stop = startOutboxWorker(t.runtime, 'https://shop.example.in', (warning) => warnings.push(warning));
  endings.push(stop);
  return stop;
}

async function startSmtp(refusals: Record<string, [number, string]> = {}) {
  const arrived: string[] = [];
  function judge({ address }: { address: string }, _session: unknown, done: (error?: Error) => void) {
    const [responseCode, text] = refusals[address] ?? [];
    done(responseCode ? Object.assign(new Error(text), { responseCode }) : undefined);
  }
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onMailFrom: judge,
    onRcptTo: judge,
    onData(stream, _session, done) {
      void simpleParser(stream).then(({ subject }) => {
        arrived.push(subject ?? '');
        done();
      });
    },
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  endings.push(() => new Promise<void>((closed) => server.close(closed)));
  return arrived;
}

async function order() {
  const buyer = await t.makePerson();
  const { status, data } = await placeOrder(t, buyer, [line(await t.makeProduct())]);
  expect(status).toBe(200);
  return { buyer, placed: data };
}

beforeEach(async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  port = (probe.address() as AddressInfo).port;
  await once(probe.close(), 'close');
  t = await openTestShop({
    SMTP_URL: `smtp://haat:p%40ss@127.0.0.1:${port}`,
    PUBLIC_URL: 'https://shop.example.in',
  });
  [warnings, endings] = [[], []];
});

afterEach(async () => {
  for (const end of endings) await end();
  await t.close();
});

test('with the server down at first, every mail arrives once it is up, once, from two senders and across a restart', async () => {
  const stopFirst = startSending();
  for (let count = 0; count < 4; count++) await setStatus(t, (await order()).placed, 'Dispatched');
  await until(() => warnings.length > 0);
  await stopFirst();
  expect(warnings).toEqual([expect.stringMatching(/ECONNREFUSED.*waits in the outbox/)]);
  expect(await outbox()).toHaveLength(8);
  expect(await failure()).toMatchObject({ cause: expect.stringContaining('ECONNREFUSED') });

  startSending();
  startSending();
  await until(() => warnings.length > 1);
  const arrived = await startSmtp();
  await until(async () => (await outbox()).length === 0);
  expect(new Set(arrived).size).toBe(8);
  expect(arrived).toHaveLength(8);
  expect(await failure()).toBeNull();
});

test("a buyer's unknown address is not shown as a failure of the shop's mail", async () => {
  await startSmtp({ [(await order()).buyer.email]: [550, '5.1.1 No such user'] });
  startSending();
  await until(async () => (await outbox()).length === 0);
  expect(await failure()).toBeNull();
});

test('a full mailbox is tried later and an unknown one is given up, and neither holds up the rest', async () => {
  const [full, unknown] = [await order(), await order(), await order()];
  const arrived = await startSmtp({
    [full.buyer.email]: [452, `4.2.2 <${full.buyer.email}>: Mailbox full`],
    [unknown.buyer.email]: [550, `5.1.1 No such user ${unknown.buyer.email}`],
  });
  startSending();
  await until(async () => (await outbox()).length === 1);
  expect(arrived).toHaveLength(1);
  expect(await outbox()).toMatchObject([{ user_id: full.buyer._id, refusals: 1 }]);
  expect(warnings).toEqual([
    expect.stringMatching(/EENVELOPE: .*452 4\.2\.2 \[address\] Mailbox full.*tried again/),
    expect.stringMatching(/EENVELOPE: .*550 5\.1\.1 No such user \[address\].*given up/),
  ]);
  expect(warnings.join()).not.toContain('@');
});

test("a refusal that stops all mail is told without the answer's addresses or tokens", async () => {
  await order();
  await startSmtp({
    'no-reply@shop.example.in': [
      553,
      '5.7.1 <no-reply@shop.example.in> sent https://shop.example.in/a#token',
    ],
  });
  startSending();
  await until(() => warnings.length > 0);
  expect(warnings).toEqual([
    'Mail cannot be sent (EENVELOPE: Mail command failed: 553 5.7.1 [address] sent https://shop.example.in/a). It waits in the outbox.',
  ]);
});

test('while a server hangs, orders are taken, and a stop hands the mail back', async () => {
  const held: Socket[] = [];
  const silent = createServer((socket) => held.push(socket.resume())).listen(port, '127.0.0.1');
  endings.push(() => once(silent.close(), 'close'));
  await order();
  const stop = startSending();
  await until(() => held.length > 0);
  await order();
  expect(held[0].closed).toBe(false);
  await stop();
  expect((await outbox()).filter(({ due_at }) => due_at <= Date.now())).toHaveLength(2);
});
