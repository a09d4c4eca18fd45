import { testShop } from '../../testing/test-shop';
import { together } from './together';

const t = testShop();

const facts = () => t.db.selectFrom('shop_facts').selectAll().where('name', 'like', 'test %');

test('gives each query the rows that it would give alone, in their order', async () => {
  for (const title of ['Kettle "A"', 'केतली \\ B', 'Kettle C']) await t.makeProduct({ title, price: 799.99 });
  const queries = (db) => [
    db.selectFrom('products').selectAll().orderBy('seq', 'desc'),
    db.selectFrom('variants').selectAll().orderBy('id'),
    db.selectFrom('orders').selectAll(),
  ];
  const alone = await Promise.all(queries(t.db).map((query) => query.execute()));
  expect(alone.map((rows) => rows.length)).toEqual([3, 3, 0]);
  expect(await together(queries)(t.db, {})).toEqual(alone);
});

test('makes every write, and gives what one returns', async () => {
  const insert = (db, name) => db.insertInto('shop_facts').values({ name, value: 'yes' });
  const insertBoth = together((db, [first, second]) => [
    insert(db, first),
    insert(db, second).returning('name'),
  ]);
  const [, returned] = await insertBoth(t.db, ['test a', 'test b']);
  expect(returned).toEqual([{ name: 'test b' }]);
  expect(await facts().execute()).toHaveLength(2);
});
