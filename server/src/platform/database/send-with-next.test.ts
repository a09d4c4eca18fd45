import { testShop } from '../../testing/test-shop';
import { sendWithNext } from './send-with-next';

const t = testShop();

const insert = (db, name) => db.insertInto('shop_facts').values({ name: `test ${name}`, value: 'yes' });
const stored = async (db = t.db) =>
  (
    await db.selectFrom('shop_facts').select('name').where('name', 'like', 'test %').orderBy('name').execute()
  ).map(({ name }) => name);
const inTransaction = (work) => t.db.transaction().execute(work);

afterEach(() => t.db.deleteFrom('shop_facts').where('name', 'like', 'test %').execute());

test('the next statement sees the write, and the commit keeps one that has no next', async () => {
  await inTransaction(async (trx) => {
    await sendWithNext(insert(trx, 'a'));
    expect(await stored(trx)).toEqual(['test a']);
    await sendWithNext(insert(trx, 'b'));
  });
  expect(await stored()).toEqual(['test a', 'test b']);
});

test('outside a transaction it writes at once', async () => {
  await sendWithNext(insert(t.db, 'a'));
  expect(await stored()).toEqual(['test a']);
});

test.each([
  ['another write', (trx) => insert(trx, 'c').execute()],
  ['a read', stored],
  ['the commit', () => undefined],
])('a write that fails before %s gives its own error, and nothing is kept', async (_what, next) => {
  const work = inTransaction(async (trx) => {
    for (const name of ['a', 'a', 'b']) await sendWithNext(insert(trx, name));
    await next(trx);
  });
  // Not `toThrow`: SQLite's errors are of a class from the worker's first suite, which Jest does not take for an Error.
  await expect(work).rejects.toMatchObject({ message: expect.stringMatching(/unique constraint/i) });
  expect(await stored()).toEqual([]);
  await inTransaction(async (trx) => {
    await sendWithNext(insert(trx, 'a'));
    await next(trx);
  });
  expect(await stored()).toContain('test a');
});

test('the write of a transaction that is given up reaches no later one', async () => {
  const work = inTransaction(async (trx) => {
    await sendWithNext(insert(trx, 'a'));
    throw new Error('Refused');
  });
  await expect(work).rejects.toThrow('Refused');
  await inTransaction((trx) => insert(trx, 'b').execute());
  expect(await stored()).toEqual(['test b']);
});
