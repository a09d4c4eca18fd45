import { testShop } from '../../testing/test-shop';
import { together } from './together';

const t = testShop();

const facts = () => t.db.selectFrom('shop_facts').selectAll().where('name', 'like', 'test %');

test('gives each query the rows that it would give alone, in their order', async () => {
  for (const title of ['Kettle "A"', 'केतली \\ B', 'Kettle C']) await t.makeProduct({ title, price: 799.99 });
  const queries = [
    t.db.selectFrom('products').selectAll().orderBy('seq', 'desc'),
    t.db.selectFrom('variants').selectAll().orderBy('id'),
    t.db.selectFrom('orders').selectAll(),
  ];
  const alone = await Promise.all(queries.map((query) => query.execute()));
  expect(alone.map((rows) => rows.length)).toEqual([3, 3, 0]);
  expect(await together(t.db, ...queries)).toEqual(alone);
});

test('makes every write, and gives what one returns', async () => {
  const insert = (name) => t.db.insertInto('shop_facts').values({ name, value: 'yes' });
  const [, returned] = await together(t.db, insert('test a'), insert('test b').returning('name'));
  expect(returned).toEqual([{ name: 'test b' }]);
  expect(await facts().execute()).toHaveLength(2);
});
