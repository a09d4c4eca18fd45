import { lazyModule, LATE_AFTER_MS } from './lazy-module';

beforeEach(() => jest.useFakeTimers());

test('a slow module is late within 8 s, and still arrives', async () => {
  const module = lazyModule(() => new Promise((resolve) => setTimeout(resolve, 10_000, { default: 'page' })));
  module.load();
  await jest.advanceTimersByTimeAsync(LATE_AFTER_MS);
  expect(LATE_AFTER_MS).toBeLessThan(8_000);
  expect(module.state$.value).toEqual({ status: 'late' });
  await jest.advanceTimersByTimeAsync(10_000);
  expect(module.state$.value).toEqual({ status: 'ready', value: 'page' });
});

test('is fetched once at a time, and again only after a failure', async () => {
  const fetchModule = jest
    .fn()
    .mockRejectedValueOnce(new Error('down'))
    .mockResolvedValue({ default: 'page' });
  const module = lazyModule(fetchModule);
  const statuses = [];
  for (let round = 0; round < 3; round += 1) {
    module.load();
    module.load();
    await jest.runAllTimersAsync();
    statuses.push(module.state$.value.status);
  }
  expect(statuses).toEqual(['failed', 'ready', 'ready']);
  expect(fetchModule).toHaveBeenCalledTimes(2);
});
