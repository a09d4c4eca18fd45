import { openTransaction } from './postgres-transaction';

const LATER = 'delete /* with the next */';

function transactionWhere(failing?: string) {
  const trips: string[][] = [];
  const open = openTransaction(async (statements) => {
    trips.push(statements.map(({ text }) => text));
    if (statements.some(({ text }) => text === failing)) throw new Error(`${failing} failed`);
    return { rows: [] };
  }, {});
  async function run(...texts: string[]) {
    for (const text of texts) await open.execute({ text });
    await open.commit();
  }
  return { trips, open, run };
}

test('the begin and a marked write cost no round trip of their own', async () => {
  const { trips, run } = transactionWhere();
  await run('select 1', LATER, 'select 2');
  expect(trips).toEqual([['begin', 'select 1'], [LATER, 'select 2'], ['commit']]);
});

test.each(['update', 'with changed as (update) select', LATER])(
  '%s is not sent behind a begin that fails',
  async (write) => {
    const { trips, run } = transactionWhere('begin');
    await expect(run(write)).rejects.toThrow('begin failed');
    expect(trips).toEqual([['begin']]);
  },
);

test('the commit is not sent behind a write that fails', async () => {
  const { trips, run } = transactionWhere(LATER);
  await expect(run('select 1', LATER)).rejects.toThrow('failed');
  expect(trips.flat()).not.toContain('commit');
});

test('a transaction that has sent nothing has nothing to roll back', async () => {
  const { trips, open } = transactionWhere();
  await open.rollBack();
  expect(trips).toEqual([]);
});
