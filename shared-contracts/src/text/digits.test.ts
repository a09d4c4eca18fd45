import { mobileKeyOf, pinCodeOf } from './digits';

test.each(['560001', ' 560 001 ', '560-001', '५६०००१', '௫௬௦௦௦௧', '৫৬০ ০০১'])(
  'reads the PIN code %s',
  (typed) => {
    expect(pinCodeOf(typed)).toBe('560001');
  },
);

test.each(['', '56000', '5600011', '060001', 'Bengaluru'])('finds no PIN code in "%s"', (typed) => {
  expect(pinCodeOf(typed)).toBeUndefined();
});

test.each(['9876543210', '+91 98765 43210', '098765-43210', '0091 (98765) 43210', '९८७६५४३२१०'])(
  'knows the mobile number %s',
  (typed) => expect(mobileKeyOf(typed)).toBe('9876543210'),
);

test('has no key for what is too short to tell people apart', () => {
  expect(['none', '0', '12345'].map(mobileKeyOf)).toEqual(['', '', '']);
});
