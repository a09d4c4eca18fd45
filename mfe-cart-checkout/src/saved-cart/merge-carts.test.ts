import { LIMITS } from '@haat/shared-contracts/limits';
import fc from 'fast-check';
import { EMPTY_CART, removeLine, stepCount, type Line } from '../cart/cart';
import { aLine, countsOf } from '../testing/goods';
import { adoptGuestLines, mergeWithSaved } from './merge-carts';

const logIn = (guest: Line[], saved: Line[]) => mergeWithSaved(adoptGuestLines(EMPTY_CART, guest), saved);

/** Some goods, and the lines of them that a guest cart and a saved cart hold. */
const carts = fc
  .array(fc.record({ stock: fc.integer({ min: 1, max: 8 }), guest: fc.nat(12), saved: fc.nat(12) }))
  .map((goods) => {
    const linesIn = (cart: 'guest' | 'saved') =>
      goods.map((each, n) => aLine(n, { stock: each.stock, count: each[cart] })).filter(({ count }) => count);
    return { goods, guest: linesIn('guest'), saved: linesIn('saved') };
  })
  .filter(({ guest, saved }) => guest.length > 0 && saved.length > 0);

const always = (check: (both: typeof carts extends fc.Arbitrary<infer Both> ? Both : never) => void) =>
  fc.assert(fc.property(carts, check), { seed: 5 });

test('each line gets the larger count, at most the stock', () => {
  always(({ goods, guest, saved }) => {
    const counts = countsOf(logIn(guest, saved).lines);
    goods.forEach((each, n) =>
      expect(counts[`Kettle ${n}`] ?? 0).toBe(Math.min(Math.max(each.guest, each.saved), each.stock)),
    );
  });
});

test('it does not matter which cart was the guest', () => {
  always(({ guest, saved }) =>
    expect(countsOf(logIn(guest, saved).lines)).toEqual(countsOf(logIn(saved, guest).lines)),
  );
});

test('merging the same guest cart again changes nothing, and leaves nothing to save', () => {
  always(({ guest, saved }) => {
    const once = logIn(guest, saved);
    const twice = mergeWithSaved(adoptGuestLines(once, guest), once.lines);
    expect(twice).toEqual({ ...once, unsaved: {} });
  });
});

test('a copy with no unsaved change becomes the saved cart', () => {
  always(({ guest: stale, saved }) => {
    const cart = mergeWithSaved({ ...EMPTY_CART, lines: stale }, saved);
    expect([countsOf(cart.lines), cart.unsaved]).toEqual([countsOf(saved), {}]);
  });
});

test('a removal or a lower count made here overrules the saved cart', () => {
  const saved = [aLine(1), aLine(2, { count: 5 })];
  const cart = stepCount(
    removeLine({ ...EMPTY_CART, lines: saved }, aLine(1).variantId),
    aLine(2).variantId,
    -1,
  );
  expect(countsOf(mergeWithSaved(cart, saved).lines)).toEqual({ 'Kettle 2': 4 });
});

test('a sold-out line stays, to be flagged', () => {
  expect(countsOf(logIn([aLine(1, { count: 3 })], [aLine(1, { stock: 0 })]).lines)).toEqual({
    'Kettle 1': 1,
  });
});

test('a full saved cart keeps every line, and grows no longer', () => {
  const saved = Array.from({ length: LIMITS.cartLines }, (_, n) => aLine(n));
  expect(logIn([aLine(999)], saved)).toMatchObject({ lines: saved, unsaved: {} });
});
