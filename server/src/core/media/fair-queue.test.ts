import { fairQueue } from './fair-queue';

test('keys take turns, so a late one does not wait for all the jobs of an early one', async () => {
  const queue = fairQueue(1);
  const order: string[] = [];
  await Promise.all(
    ['a1', 'a2', 'a3', 'b1', 'c1', 'b2'].map((name) => queue(name[0], async () => order.push(name))),
  );
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('no more jobs run than there are slots, and a failure frees its slot', async () => {
  const queue = fairQueue(2);
  let [running, most] = [0, 0];
  async function job() {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    throw new Error('It failed');
  }
  const outcomes = await Promise.allSettled([...'abcdeab'].map((key) => queue(key, job)));
  expect(outcomes.map(({ status }) => status)).toEqual(Array(7).fill('rejected'));
  expect(most).toBe(2);
});
