import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { until } from '../testing/checkout-load';
import { newFleet, OWNER, type Fleet, type Server } from '../testing/fleet';
import { FULL } from '../testing/full';
import { freePort } from '../testing/own-postgres';

let fleet: Fleet;

beforeEach(async () => {
  fleet = await newFleet('SQLite');
});
afterEach(() => fleet.remove());

describe('a start that cannot work exits 1 with one sentence', () => {
  async function expectSentence(env: NodeJS.ProcessEnv, sentence: RegExp) {
    const { code, stdout, stderr } = await fleet.run(['serve'], env);
    expect(stderr).toMatch(sentence);
    expect(stderr).toMatch(/^[^\n]+\.\n$/);
    expect(stdout).not.toContain('Haat is open');
    expect(code).toBe(1);
    return stderr;
  }

  test('a busy port, for the shop or its metrics', async () => {
    const { port } = new URL((await fleet.serve()).url);
    await Promise.all([
      expectSentence({ PORT: port }, /^Port \d+ is already in use, .* set PORT /),
      expectSentence({ HAAT_METRICS_PORT: port }, /^Port \d+ is already in use, .* set HAAT_METRICS_PORT /),
    ]);
  });

  test('a data folder that cannot be written', async () => {
    // Permissions would not stop root, but nobody can make a folder inside a file.
    const file = path.join(fleet.dataDir, 'file');
    fs.writeFileSync(file, '');
    await expectSentence(
      { HAAT_DATA_DIR: path.join(file, 'data') },
      /^Haat cannot write to .* HAAT_DATA_DIR/,
    );
  });

  test('a wrong setting, before anything is written', async () => {
    await expectSentence({ HAAT_LOG: 'loud' }, /^Set HAAT_LOG to info, error or off/);
    expect(fs.readdirSync(fleet.dataDir)).toEqual([]);
  });

  test('a database that cannot be reached, whose password is not shown', async () => {
    const DATABASE_URL = `postgres://haat:hidden@127.0.0.1:${await freePort()}/shop`;
    expect(await expectSentence({ DATABASE_URL }, /PostgreSQL is running and DATABASE_URL/)).not.toContain(
      'hidden',
    );
  });

  test('a database from a newer Haat, which is left as it was', async () => {
    const database = new Sqlite(path.join(fleet.dataDir, 'haat.sqlite'));
    database.exec(`pragma journal_mode = WAL;
      create table migrations (name text primary key, applied_at bigint not null);
      insert into migrations values ('999-future', 0)`);
    const before = database.serialize();
    await expectSentence({}, /^This database belongs to a newer Haat/);
    expect(database.serialize().equals(before)).toBe(true);
    database.close();
  });

  test.each(['18.20.8', '20.19.0'])('a Node that reports version %s', async (version) => {
    const preload = path.join(fleet.dataDir, 'old-node.js');
    fs.writeFileSync(preload, `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
    await expectSentence({ NODE_OPTIONS: `--require "${preload}"` }, /^Haat needs Node 20.20 or later/);
  });
});

test('the address goes to standard output, JSON logs to standard error, and metrics to their own port', async () => {
  const server = await fleet.serve({ HAAT_LOG: undefined, HAAT_METRICS_PORT: '0' });
  const requestId = (await fetch(`${server.url}/healthz`)).headers.get('x-request-id');
  const metricsUrl = /^Metrics are at (http:\/\/127\.0\.0\.1:\S+)/m.exec(server.output.stdout)?.[1] as string;
  expect(await (await fetch(metricsUrl)).text()).toContain('route="/healthz",status="200"} 1');

  const { code, stdout, stderr } = await server.signal('SIGINT');
  const entries = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(expect.objectContaining({ requestId, status: 200 }));
  expect(stdout).not.toContain('{');
  expect(code).toBe(0);
});

describe('a slow client', () => {
  const BODY = JSON.stringify(OWNER);

  function connect({ url }: Server) {
    const socket = net.connect(Number(new URL(url).port), '127.0.0.1');
    let received = '';
    socket.on('data', (chunk) => (received += chunk.toString()));
    return { socket, reply: once(socket, 'close').then(() => received) };
  }

  /** Resolves once the server has read the headers and is waiting for the body. */
  async function beginLogin(server: Server) {
    const connection = connect(server);
    const headers = ['Host: shop', 'Content-Type: application/json', `Content-Length: ${BODY.length}`];
    connection.socket.write(
      `POST /api/users/login HTTP/1.1\r\n${headers.join('\r\n')}\r\nExpect: 100-continue\r\n\r\n`,
    );
    await once(connection.socket, 'data');
    return connection;
  }

  test('is answered during a stop if it finishes, and cut off at the deadline if it does not', async () => {
    const server = await fleet.serve();
    const [finishing, stalled] = [await beginLogin(server), await beginLogin(server)];
    const ended = server.signal('SIGTERM');
    await until(() =>
      fetch(`${server.url}/healthz`).then(
        () => false,
        () => true,
      ),
    );

    finishing.socket.write(BODY);
    expect(await finishing.reply).toMatch(/200 OK[^]*"token"/);
    expect(await stalled.reply).toBe('HTTP/1.1 100 Continue\r\n\r\n');
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });

  // The time-out is 20 seconds.
  if (FULL) {
    test('gets 408 if it never finishes its headers', async () => {
      const { socket, reply } = connect(await fleet.serve());
      socket.write('GET /healthz HTTP/1.1\r\nHost: shop\r\n');
      expect(await reply).toMatch(/^HTTP\/1.1 408/);
    });
  }
});
