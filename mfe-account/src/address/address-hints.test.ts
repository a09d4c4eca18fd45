import { mobileHint, pinCodeHint } from './address-hints';

test.each(['', '9876543210', '+91 98765-43210', '098765 43210', '9198765432'])(
  'has no hint for the mobile %j',
  (mobile) => {
    expect(mobileHint(mobile)).toBeUndefined();
  },
);

test.each(['987654321', '98765432101', '1234567890', 'call me'])('hints at the mobile %j', (mobile) => {
  expect(mobileHint(mobile)).toMatch('10 digits');
});

test.each(['', '411001', '411 001'])('has no hint for the pin code %j', (pinCode) => {
  expect(pinCodeHint(pinCode)).toBeUndefined();
});

test.each(['41100', '4110011', '011001', 'Pune'])('hints at the pin code %j', (pinCode) => {
  expect(pinCodeHint(pinCode)).toMatch('6 digits');
});
