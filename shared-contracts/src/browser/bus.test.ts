import { connectBus } from './bus';

const bus = connectBus();

test('a late subscriber receives only the latest fact', () => {
  bus.publish('late', { n: 1 });
  bus.publish('late', { n: 2 });
  const heard = jest.fn();
  bus.subscribe('late', heard);
  expect(heard.mock.calls).toEqual([[{ n: 2 }]]);
});

test('a subscriber that throws, or edits its payload, disturbs no other', () => {
  const logged = jest.spyOn(console, 'error').mockImplementation();
  const heard = jest.fn();
  bus.subscribe('rough', (payload) => {
    payload.n = 0;
    throw new Error('broken');
  });
  bus.subscribe('rough', heard);
  bus.publish('rough', { n: 1 });
  bus.publish('rough', { n: 2 });
  expect(heard.mock.calls).toEqual([[{ n: 1 }], [{ n: 2 }]]);
  expect(logged).toHaveBeenCalledTimes(2);
});

test('a subscriber that has left hears nothing', () => {
  const heard = jest.fn();
  bus.subscribe('left', heard)();
  bus.publish('left', {});
  expect(heard).not.toHaveBeenCalled();
});

test('commands wait for their owner, and arrive once, in order', () => {
  bus.send('held', { n: 1 });
  bus.send('held', { n: 2 });
  const first = jest.fn();
  const second = jest.fn();
  bus.handle('held', first)();
  bus.handle('held', second);
  expect(first.mock.calls).toEqual([[{ n: 1 }], [{ n: 2 }]]);
  expect(second).not.toHaveBeenCalled();
});

test('a command has one owner', () => {
  bus.handle('owned', jest.fn());
  expect(() => bus.handle('owned', jest.fn())).toThrow('already has an owner');
});
