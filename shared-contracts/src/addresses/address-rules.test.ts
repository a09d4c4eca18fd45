import { addressProblems, tidyAddress } from './address-rules';

const JAIPUR = { mobile: '9829012345', pinCode: '302001', state: 'Rajasthan', country: 'India' };
const wrongFields = (change: object) => addressProblems({ ...JAIPUR, ...change }).map(({ field }) => field);

test.each([
  '+91 98290-12345',
  '09829012345',
  '919829012345',
  '0091 (98290) 12345',
  '+91 0 98290 12345',
  '९८२९०१२३४५',
  '\u202a+91\u00a098290\u201112345\u202c',
])('tidies the mobile number %j', (mobile) => {
  expect(wrongFields({ mobile })).toEqual([]);
  expect(tidyAddress({ ...JAIPUR, mobile })).toEqual(JAIPUR);
});

test('keeps a mobile number that itself begins with 91', () => {
  expect(tidyAddress({ ...JAIPUR, mobile: '91987 65432' }).mobile).toBe('9198765432');
});

test.each(['abc', '12345', '1234567890', '98290123456', '98290x12345', '+1 9829012345', '+91 98290123'])(
  'refuses the mobile number %j',
  (mobile) => expect(wrongFields({ mobile })).toEqual(['mobile']),
);

test.each(['302 001', '302-001', '३०२००१'])('tidies the PIN code %j', (pinCode) => {
  expect(tidyAddress({ ...JAIPUR, pinCode })).toEqual(JAIPUR);
});

test.each(['30200', '3020011', '002001', '302a001'])('refuses the PIN code %j', (pinCode) => {
  expect(wrongFields({ pinCode })).toEqual(['pinCode']);
});

test.each([
  ['110001', 'Kerala'],
  ['110001', 'केरल'],
  ['403001', 'Maharashtra'],
  ['500001', 'AP'],
  ['248001', 'Uttar Pradesh'],
  ['290001', 'Rajasthan'],
])('refuses %s in %s', (pinCode, state) => {
  expect(wrongFields({ pinCode, state })).toEqual(['pinCode']);
});

test.each([
  ['160062', 'Punjab'],
  ['160017', 'Chandigarh'],
  ['605602', 'Tamil Nadu'],
  ['673310', 'Puducherry'],
  ['533464', 'Puducherry'],
  ['682555', 'Lakshadweep'],
  ['362520', 'Daman and Diu'],
  ['244713', 'Uttarakhand'],
  ['813208', 'Jharkhand'],
  ['194101', 'Ladakh'],
  ['900056', 'Assam'],
  ['400001', 'Bombay'],
])('accepts %s in %s', (pinCode, state) => {
  expect(wrongFields({ pinCode, state })).toEqual([]);
});

test.each(['INDIA', 'IN', 'Bharat', 'भारत', 'India (Bharat)'])('checks an address in %j', (country) => {
  expect(wrongFields({ country, mobile: 'abc' })).toEqual(['mobile']);
});

test.each(['Indonesia', 'Nepal'])('leaves an address in %s as it is', (country) => {
  const abroad = { mobile: '098290 12345', pinCode: '44 600', state: 'Punjab', country };
  expect([addressProblems(abroad), tidyAddress(abroad)]).toEqual([[], abroad]);
});
