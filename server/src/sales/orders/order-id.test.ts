import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { Trx } from '../../platform/database/tables';
import { idPartOf } from '../../platform/database/search';
import { guardText } from '../../platform/tabular/text-guard';
import { nextOrderId } from './order-id';

const idEnding = (ending: string) => ending.padStart(24, '0');

test.each([
  ['4e104', 'H4E104'],
  ['01234', 'H01234'],
  ['1dec2', 'H1DEC2'],
  ['feb12', 'HFEB12'],
  ['9e377', 'H9E377'],
  ['3c6ee', '3C6EE'],
])('an id that ends in %s has the reference %s, which a search reads back', (ending, reference) => {
  expect(orderReference(idEnding(ending))).toBe(reference);
  expect(idPartOf(reference.toLowerCase())).toBe(ending);
});

test('no id has a reference that a spreadsheet would misread, or that another ending has', () => {
  const references = Array.from({ length: 2 ** 20 }, (_, n) => orderReference(idEnding(n.toString(16))));
  expect(references.filter((text) => guardText(text) !== text || /^\d+$/.test(text))).toEqual([]);
  expect(new Set(references).size).toBe(2 ** 20);
});

test.each(['the same number until it is used', 'a new number each time'])(
  "a new order's reference is the end of its id, where the database offers %s",
  async (offers) => {
    let last = 0;
    const dialect = {
      nextOrderNumber: () => Promise.resolve(offers.includes('same') ? last + 1 : (last += 1)),
    };
    const references = new Set();
    for (let placed = 0; placed < 2_000; placed += 1) {
      const { seq, id } = await nextOrderId({} as Trx, dialect);
      last = seq;
      expect(orderReference(id)).toBe(id.slice(-5).toUpperCase());
      references.add(orderReference(id));
    }
    expect(references.size).toBe(2_000);
  },
);
