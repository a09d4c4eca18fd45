import { DEFAULT_PUBLIC_SETTINGS, DEFAULT_SETTINGS } from '@haat/shared-contracts/settings/settings';
import { editProduct, logIn, plainPicture, upload } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { readPublicSettings } from './public-settings';

const t = testShop();
const SELLER = {
  legalName: 'Meera Traders',
  address: '12 MG Road\nPune',
  stateCode: '27',
  gstin: '27AAPFU0939F1ZV',
};

const save = (section: string, body: unknown) => t.call(t.owner, 'PUT', `/api/settings/${section}`, body);
const read = () => t.call(t.owner, 'GET', '/api/settings');
const visit = (path: string) => t.call(null, 'GET', path);

afterEach(async () => {
  for (const [section, value] of Object.entries(DEFAULT_SETTINGS))
    await save(section, { ...value, existingPrices: 'keep' });
});

test('a new shop has the defaults, and no public pages', async () => {
  expect((await read()).data).toEqual(DEFAULT_SETTINGS);
  expect(await readPublicSettings(t.db)).toEqual(DEFAULT_PUBLIC_SETTINGS);
  for (const path of ['contact', 'policies/terms', 'policies/constructor']) {
    expect(await visit(`/api/${path}`)).toMatchObject({ status: 404 });
  }
});

test('each section is saved by itself, reaches the pages, and can be put back', async () => {
  const logoUrl = (await upload(t, t.owner, await plainPicture().png().toBuffer())).data.url;
  const settings = {
    identity: { name: 'मीरा & <Sons>', logoUrl },
    look: {
      brandColor: '#7a1f3d',
      faviconUrl: logoUrl,
      announcement: 'Sale <b>',
      pictureShape: 'square',
      wideLogo: true,
      welcome: false,
    },
    seller: SELLER,
    care: { ...DEFAULT_SETTINGS.care, phone: '+91 (20) 2612-3456', officerEmail: 'officer@example.in' },
    tax: { pricesIncludeTax: true },
    cod: { pinCodes: ['11', '560001'], largestOrder: 4999.5, openOrderCap: 3, openOrderValue: 20_000 },
    accounts: { emailLength: 80, passwordLength: 64, shortestName: 2 },
    pages: { ...DEFAULT_SETTINGS.pages, returns: 'Seven days.\n\nNo questions.' },
    returns: { days: 7 },
    alerts: { daily: false, eachOrder: true },
    analytics: { googleId: 'G-AB12CD34', metaPixelId: '' },
  };
  for (const [section, data] of Object.entries(settings)) {
    expect(await save(section, data)).toMatchObject({ status: 200, data });
  }
  expect((await read()).data).toEqual({ ...DEFAULT_SETTINGS, ...settings });
  expect(await readPublicSettings(t.db)).toEqual({
    ...settings.identity,
    look: settings.look,
    pages: ['returns'],
    hasContact: true,
    accounts: settings.accounts,
    checksPinCodes: true,
    returnDays: 7,
    analytics: settings.analytics,
    pricesIncludeTax: true,
    collectsTax: true,
  });
  expect((await visit('/api/contact')).data).toEqual({ seller: SELLER, care: settings.care });
  expect((await visit('/api/policies/returns')).data.text).toBe(settings.pages.returns);

  await save('care', {});
  expect((await readPublicSettings(t.db)).hasContact).toBe(true);
  for (const [section, value] of Object.entries(DEFAULT_SETTINGS)) await save(section, value);
  expect(await readPublicSettings(t.db)).toEqual(DEFAULT_PUBLIC_SETTINGS);
});

test.each([
  ['identity', { name: ' ' }, 'Shop Name is required'],
  ['identity', { name: 'A\r\nBcc: b' }, 'Shop Name must be on one line'],
  ['identity', { name: 'A', logoUrl: 'logo.png' }, 'must be an http(s) link'],
  ['identity', { name: 'A', logoUrl: `/media/${'0'.repeat(32)}.webp` }, 'uploaded to this shop'],
  ['seller', { ...SELLER, gstin: '27AAPFU0939F1ZW' }, 'GSTIN is not valid'],
  ['seller', { ...SELLER, stateCode: '29' }, 'GSTIN begins with 27, but one from Karnataka begins with 29'],
  ['seller', { ...SELLER, legalName: '' }, 'Legal Name is required with a GSTIN'],
  ['seller', { ...SELLER, address: ' ' }, 'Address is required with a GSTIN'],
  ['seller', { ...SELLER, stateCode: undefined }, 'State is required with a GSTIN'],
  ['seller', { stateCode: '99' }, 'State must be'],
  ['care', { email: 'care' }, 'Customer Care Email must look like'],
  ['care', { officerPhone: 'call me' }, 'Officer Phone must be a number'],
  ['tax', {}, 'Prices Include Tax is required'],
  ['cod', { pinCodes: '560001, 56000A' }, "'56000A' is not a PIN code"],
  ['cod', { pinCodes: '5600011' }, "'5600011' is not a PIN code"],
  ['cod', { pinCodes: '060001' }, "'060001' is not a PIN code"],
  ['cod', { pinCodes: '11, 560 400 110' }, '560 400 110 could be whole PIN codes or their first digits'],
  ['cod', { pinCodes: '560001 - 560099' }, '560001 - 560099 looks like a range'],
  ['cod', { pinCodes: '*' }, 'PIN Codes must hold digits'],
  ['cod', { pinCodes: [{}] }, 'PIN Codes must be text'],
  ['cod', { largestOrder: 0 }, 'Largest Order must be above 0'],
  ['cod', { largestOrder: 1.005 }, 'at most two decimals'],
  ['cod', { openOrderValue: 0 }, 'Open Order Value per Buyer must be above 0'],
  ['tax', { pricesIncludeTax: true, existingPrices: 'yes' }, 'must be one of: convert, keep'],
  ['cod', { openOrderCap: 0 }, 'must be at least 1'],
  ['accounts', { emailLength: 29 }, 'Longest Email must be at least 30'],
  ['accounts', { passwordLength: 255 }, 'Longest Password must be at most 254'],
  ['pages', { terms: 'x'.repeat(40_001) }, 'Terms of Use must be at most 40000 characters'],
])('refuses a bad %s (%#), names the cause and stores nothing', async (section, body, cause) => {
  expect(await save(section, body)).toMatchObject({ status: 400, msg: expect.stringContaining(cause) });
  expect((await read()).data).toEqual(DEFAULT_SETTINGS);
});

test('takes a GSTIN in small letters', async () => {
  expect((await save('seller', { ...SELLER, gstin: ' 27aapfu0939f1zv ' })).data).toEqual(SELLER);
});

test('takes PIN codes in any separators, each once, and up to 20,000', async () => {
  const pasted = await save('cod', { pinCodes: '"560001";11\t400|\r\n560001, 6 / ７０' });
  expect(pasted.data.pinCodes).toEqual(['11', '400', '560001', '6', '70']);
  const codes = Array.from({ length: 20_000 }, (_, index) => String(500_000 + index));
  expect((await save('cod', { pinCodes: codes })).data.pinCodes).toEqual(codes);
  expect((await save('cod', { pinCodes: `${codes.join('\n')} 7` })).msg).toContain('at most 20,000');
});

test.each([
  ['560 100, 400 101', ['400101', '560100']],
  ['560\u00a0100\n400  101\r\n11', ['11', '400101', '560100']],
  ['५६० १००; 400101', ['400101', '560100']],
  ['560 001 400 101 110001', ['110001', '400101', '560001']],
  ['560, 400\n110 56', ['110', '400', '56', '560']],
])('reads the PIN code list %j', async (pinCodes, expected) => {
  expect((await save('cod', { pinCodes })).data.pinCodes).toEqual(expected);
});

test('reads amounts as people type them', async () => {
  const { data } = await save('cod', { largestOrder: '₹2,600', openOrderValue: 'Rs. 10,00,000' });
  expect(data).toMatchObject({ largestOrder: 2600, openOrderValue: 1_000_000 });
});

test.each([
  ['identity', { name: 'Mela' }],
  ['seller', SELLER],
  ['care', { email: 'care@example.in' }],
  ['tax', { pricesIncludeTax: true }],
  ['cod', { pinCodes: ['56'] }],
  ['accounts', { emailLength: 80 }],
  ['pages', { returns: 'Seven days.' }],
])("a later save of %s cannot erase another admin's unseen", async (section, change) => {
  const basedOn = (await read()).data[section];
  const first = await save(section, { ...change, basedOn });
  expect(first.status).toBe(200);
  expect(await save(section, { ...basedOn, basedOn })).toMatchObject({
    status: 409,
    data: { reason: 'stale' },
  });
  expect((await read()).data[section]).toEqual(first.data);
});

test('registration and a change of password follow the limits in force', async () => {
  const person = { username: 'Long Name', email: `${'a'.repeat(29)}@example.in`, password: 'Aa1!'.repeat(5) };
  const register = (fields = {}) => t.call(null, 'POST', '/api/users/register', { ...person, ...fields });
  expect((await register()).msg).toContain('Email must be between 4 and 30 characters');

  await save('accounts', { emailLength: 40, passwordLength: 20 });
  expect((await register({ email: `a${person.email}` })).msg).toBe(
    'Email must be between 4 and 40 characters without leading or trailing spaces',
  );
  expect((await register({ password: 'Aa1!' })).msg).toContain(
    'Password must be between 6 and 20 characters',
  );
  expect(await register()).toMatchObject({ status: 200 });
  const session = await logIn(t, person.email, person.password);
  const change = (password: string) => t.call(session, 'POST', '/api/users/change-password', { password });
  expect((await change(`${person.password}x`)).msg).toContain('between 6 and 20 characters');
  expect(await change('Bb2?'.repeat(5))).toMatchObject({ status: 200 });

  await save('accounts', {});
  expect(await logIn(t, person.email, 'Bb2?'.repeat(5))).toMatchObject({ status: 200 });
});

test('says whether any product on sale is taxed', async () => {
  const product = await t.makeProduct();
  const charges = async (change: object) => {
    expect(await editProduct(t, product, change)).toMatchObject({ status: 200 });
    return (await read()).chargesTax;
  };
  expect((await read()).chargesTax).toBe(true);
  expect(await charges({ tax: { rate: 0 } })).toBe(false);
  expect(await charges({ tax: { rate: 0, stepAbove: 500, stepRate: 5 } })).toBe(true);
  expect(await charges({ draft: true })).toBe(false);
});

test('prices follow the tax switch at once, which cannot lift one above its MRP', async () => {
  const product = await t.makeProduct({ title: 'Tiffin', price: 100 });
  const listed = async () => (await visit(`/api/products?limit=1&ids=${product._id}`)).data[0].variants[0];
  expect(await listed()).toMatchObject({ taxIncluded: false });
  await save('tax', { pricesIncludeTax: true, existingPrices: 'keep' });
  expect(await listed()).toMatchObject({ taxIncluded: true });

  await editProduct(t, product, { mrp: 100 });
  expect((await save('tax', { pricesIncludeTax: false, existingPrices: 'keep' })).msg).toMatch(
    /Tiffin .* above its MRP/,
  );
  expect((await read()).data.tax).toEqual({ pricesIncludeTax: true });
  await t.call(t.owner, 'DELETE', `/api/products/${product._id}`);
});
