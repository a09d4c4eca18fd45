import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { repeatUntilStopped } from './repeat';

const HOUR_MS = 60 * 60_000;

test('a sleeping task runs again when it is woken, but not once it is stopped', async () => {
  const waker = new EventEmitter<{ wake: [] }>();
  const task = jest.fn(() => Promise.resolve());
  const stop = repeatUntilStopped(HOUR_MS, task, jest.fn(), waker);
  await nextTurn();
  expect(task).toHaveBeenCalledTimes(1);
  waker.emit('wake');
  await nextTurn();
  expect(task).toHaveBeenCalledTimes(2);
  await stop();
  waker.emit('wake');
  await nextTurn();
  expect(task).toHaveBeenCalledTimes(2);
});

test('waking a task while it runs makes it run once more', async () => {
  const waker = new EventEmitter<{ wake: [] }>();
  const work = new EventEmitter();
  const task = jest.fn(() => Promise.resolve<unknown>(undefined)).mockReturnValueOnce(once(work, 'done'));
  const stop = repeatUntilStopped(HOUR_MS, task, jest.fn(), waker);
  waker.emit('wake');
  waker.emit('wake');
  work.emit('done');
  await nextTurn();
  await stop();
  expect(task).toHaveBeenCalledTimes(2);
});
