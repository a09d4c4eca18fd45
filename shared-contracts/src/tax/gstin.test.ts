import { isGstin } from './gstin';

const VALID = '27AAPFU0939F1ZV';

test.each([VALID, '33AAACC1206D1ZN'])('takes %s', (gstin) => {
  expect(isGstin(gstin)).toBe(true);
});

test('refuses every slip of one character', () => {
  const slips = [...VALID].flatMap((_, at) =>
    [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map(
      (typed) => VALID.slice(0, at) + typed + VALID.slice(at + 1),
    ),
  );
  expect(new Set(slips.filter(isGstin))).toEqual(new Set([VALID]));
});

test('refuses a code of no state, whatever the check digit', () => {
  expect([...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'].some((last) => isGstin(`40AAPFU0939F1Z${last}`))).toBe(
    false,
  );
});

test.each(['', VALID.toLowerCase(), `${VALID} `, VALID.slice(1)])('refuses %j', (text) => {
  expect(isGstin(text)).toBe(false);
});
