import { once } from 'node:events';
import net, { type AddressInfo, type Socket } from 'node:net';
import { runWatched } from './run-watched';

const LIMIT_MS = 60_000;

/** Runs a script whose own child stands in for the browser. That child prints what its socket receives. */
async function runWithBrowser() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const browser = `net.connect(${port}, '127.0.0.1').pipe(process.stdout)`;
  const script = `child_process.spawn(process.execPath, ['-e', ${JSON.stringify(browser)}], { stdio: 'inherit' })`;
  const outcome = runWatched(['-e', script], LIMIT_MS);
  const [socket] = (await once(server, 'connection')) as [Socket];
  server.close();
  const print = () =>
    new Promise<void>((printed) => {
      jest.spyOn(process.stdout, 'write').mockImplementationOnce(() => (printed(), true));
      socket.write('A test passed');
    });
  return { outcome, print, socket, browserEnded: once(socket.resume(), 'close') };
}

beforeEach(() => void jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] }));
afterEach(() => void jest.useRealTimers());

test("gives the script's exit code", async () => {
  expect(await runWatched(['-e', 'process.exit(3)'], LIMIT_MS)).toBe(3);
});

test('lets a run go past the limit while it keeps printing', async () => {
  const { outcome, print, socket } = await runWithBrowser();
  jest.advanceTimersByTime(LIMIT_MS - 1);
  await print();
  jest.advanceTimersByTime(LIMIT_MS - 1);
  socket.end();
  expect(await outcome).toBe(0);
});

test('ends a run that has gone silent, and the processes that it started', async () => {
  const { outcome, print, browserEnded } = await runWithBrowser();
  await print();
  jest.advanceTimersByTime(LIMIT_MS);
  expect(await outcome).toBe('silent');
  await browserEnded;
});
