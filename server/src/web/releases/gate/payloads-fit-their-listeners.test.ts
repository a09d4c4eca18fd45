import type { PayloadShape } from '@haat/shared-contracts/releases/release-file';
import { mismatches } from './payloads-fit-their-listeners';

const shape = (type: string, more: Partial<PayloadShape> = {}): PayloadShape => ({
  type,
  optional: false,
  nullable: false,
  ...more,
});
const record = (fields: PayloadShape['fields']) => shape('object', { fields });
const list = (items?: PayloadShape) => shape('array', { items });
const choice = (...oneOf: string[]) => shape('string', { oneOf });
const text = shape('string');
const maybeText = shape('string', { optional: true });

test.each([
  ['a field that the listener does not know', record({ a: text, b: text }), record({ a: text })],
  ['an optional field that is not sent', record({}), record({ a: maybeText })],
  ['a field that is now always sent', text, maybeText],
  ['fewer choices', choice('a'), choice('a', 'b')],
  ['anything, to a listener that takes anything', list(text), shape('mixed')],
])('%s fits', (_, given, wanted) => {
  expect(mismatches(given, wanted)).toEqual([]);
});

test.each([
  ['payload.a is missing', record({ b: text }), record({ a: text })],
  ['payload.a may be missing', record({ a: maybeText }), record({ a: text })],
  ['payload may be null', shape('string', { nullable: true }), maybeText],
  ['payload may be other than a', choice('a', 'b'), choice('a')],
  ['payload may be other than b', text, choice('b')],
  [
    'payload[].a is of type number, not string',
    list(record({ a: shape('number') })),
    list(record({ a: text })),
  ],
  ['payload[] is of type mixed, not string', list(), list(maybeText)],
])('finds that %s', (fault, given, wanted) => {
  expect(mismatches(given, wanted)).toEqual([fault]);
});
