import fc from 'fast-check';
import { testShop } from '../../testing/test-shop';
import { builtOnce } from './built-once';

const t = testShop();

const build = (db, { ids, row }) => [
  db.selectFrom('products').select('id').where('id', 'in', ids).where('draft', '=', 0),
  db.insertInto('shop_facts').values(row),
];
const sent = (queries) => queries.map(({ sql, parameters }) => ({ sql, parameters }));

test('gives what building afresh would, whatever earlier calls had', () => {
  const statementsFor = builtOnce(build);
  const value = fc.oneof(fc.string(), fc.integer(), fc.constantFrom(null, '', 0, undefined));
  const inputs = fc.record({
    ids: fc.array(fc.string(), { maxLength: 130, size: 'max' }),
    row: fc.record({ name: fc.string(), value, other: value }, { requiredKeys: ['name'] }),
  });
  fc.assert(
    fc.property(inputs, (input) => {
      const afresh = build(t.db, input).map((query) => query.compile());
      expect(sent(statementsFor(t.db, input))).toEqual(sent(afresh));
    }),
    { numRuns: 500 },
  );
});

test('builds once for each shape, and keeps no long list', () => {
  const counted = jest.fn(build);
  const statementsFor = builtOnce(counted);
  const long = Array(500).fill('a');
  for (const ids of [['a'], ['b'], ['a', 'b'], ['c', 'd'], long, long])
    statementsFor(t.db, { ids, row: { name: ids[0] } });
  expect(counted.mock.calls.map(([, { ids }]) => ids.length)).toEqual([1, 2, 500, 500]);
});

test.each([(value) => value + 1, (value) => `%${value}%`])('refuses to compute with a value', (compute) => {
  const statementsFor = builtOnce((db, value) => build(db, { ids: [compute(value)], row: { name: '' } }));
  expect(() => statementsFor(t.db, 1)).toThrow('cannot compute with its values');
});
