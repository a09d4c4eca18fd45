import { browserSuite } from '../testing/browser-suite';

const suite = browserSuite(() => ({ demo: true }));

/** Text that survives minifying, and that only this library has. */
const MARKS = {
  react: 'react.memo_cache_sentinel',
  formik: 'SET_ISSUBMITTING',
  yup: 'must be one of the following values',
  routerDevelopmentBuild: 'Hey developer',
};

/** Every script that a first visit fetches, until the network is quiet. */
async function scriptsOf(path, token?: string) {
  const page = await suite.newPage();
  if (token)
    await page.addInitScript((value) => sessionStorage.setItem('react_e_commerce_token', value), token);
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.getByRole('heading', { level: 1 }).waitFor();
  expect(responses.filter((response) => !response.url().startsWith(suite.shop.url))).toEqual([]);
  const scripts = responses.filter((response) => response.url().endsWith('.js'));
  return Promise.all(
    scripts.map(async (response) => ({
      url: response.url(),
      encoding: response.headers()['content-encoding'],
      bytes: Number(response.headers()['content-length']),
      code: await response.text(),
    })),
  );
}

const having = (scripts, mark) => scripts.filter(({ code }) => code.includes(mark)).map(({ url }) => url);

test('a cold listing loads at most 180 KB of brotli, with React in the shell alone and no admin or form code', async () => {
  const scripts = await scriptsOf('/products/fashion');
  expect(new Set(scripts.map(({ encoding }) => encoding))).toEqual(new Set(['br']));
  expect(scripts.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(180_000);
  expect(new Set(scripts.map(({ url }) => url)).size).toBe(scripts.length);
  expect(having(scripts, MARKS.react)).toEqual([expect.stringContaining('/bundles/shell/entry')]);
  expect([...having(scripts, MARKS.formik), ...having(scripts, MARKS.yup)]).toEqual([]);
  expect(having(scripts, MARKS.routerDevelopmentBuild)).toEqual([]);
  expect(scripts.filter(({ url }) => /mfe-(admin|account)/.test(url))).toEqual([]);
});

test('a logged-in shopper stays within the same 180 KB', async () => {
  const scripts = await scriptsOf('/products/fashion', (await suite.api.makeShopper()).token);
  expect(scripts.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(180_000);
});

test.each([
  '/',
  '/search?q=saree',
  '/products/fit-and-flare-midi-dress',
  '/collections/festive-picks',
  '/pages/faq',
  '/cart/list',
  '/users/login',
  '/users/register',
  '/users/forgot-password',
  '/users/reset-password',
])('so does %s', async (path) => {
  const scripts = await scriptsOf(path);
  expect(scripts.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(180_000);
});

test('the login page does load Formik and yup, so their marks can be trusted', async () => {
  const scripts = await scriptsOf('/users/login');
  expect(having(scripts, MARKS.formik)).toHaveLength(1);
  expect(having(scripts, MARKS.yup)).toHaveLength(1);
});
