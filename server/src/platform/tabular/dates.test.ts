import { workbook } from '../../testing/sheets';
import { dateOrderOf, readDate } from './dates';
import { readGrid } from './read-grid';

test.each([
  '2026-12-05',
  '2026-12-05 18:40:11',
  '2026-12-04T20:00:00Z',
  '2026/12/5',
  '20261205',
  '05-12-2026',
  '5/12/26 6:40 PM',
  '05.12.2026',
  '05-Dec-26',
  '5th December 2026',
  'Sat, Dec 5, 2026',
  '०५-१२-२०२६',
  '46361',
])('reads %s as 5 December 2026', (text) => {
  expect(readDate(text, 'day-first')).toBe('2026-12-05');
});

test.each(['31-02-2026', 'soon', '5 Dec', '12', '13/13/2026'])('%s is no date', (text) => {
  expect(readDate(text, 'day-first')).toBeUndefined();
});

test.each([
  [['01/02/2026', '03/02/2026'], 'day-first'],
  [['01/02/2026', '01/13/2026'], 'month-first'],
  [['03/11/2026'], 'month-first'],
])('in March 2026, the past dates %j are %s', (cells, order) => {
  expect(dateOrderOf(cells, '2026-03-20')).toBe(order);
});

test.each([
  ['', 46361],
  ['date1904="1"', 44899],
])("a workbook's date follows its own date system: %j", async (properties, days) => {
  const file = workbook([{ name: 'Dates', rows: [[{ xml: `s="3"><v>${days}</v>` }]] }], '', properties);
  expect((await readGrid(file, () => 1)).grid).toMatchObject([[{ date: '2026-12-05T00:00:00' }]]);
});
