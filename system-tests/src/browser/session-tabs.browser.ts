import { browserSuite } from '../testing/browser-suite';
import { logInByForm, logOutByMenu } from '../testing/chromium';

const suite = browserSuite();

const tokenOf = (page) => page.evaluate(() => sessionStorage.getItem('react_e_commerce_token'));

test('a new tab gets the session from an open one, and a logout reaches both', async () => {
  const first = await suite.newPage();
  await logInByForm(first, await suite.api.makeShopper());
  const token = await tokenOf(first);

  const second = await first.context().newPage();
  await second.goto('/users/profile');
  await second.getByRole('heading', { name: 'Profile', level: 1 }).waitFor();
  expect(await tokenOf(second)).toBe(token);

  const revoked = first.waitForResponse('**/api/users/logout');
  await logOutByMenu(first);
  await second.waitForURL('**/users/login');
  expect([await tokenOf(first), await tokenOf(second)]).toEqual([null, null]);
  await revoked;
  await expect(suite.api.call({ token }, 'GET', '/api/users/me')).rejects.toThrow('401');
});

test("a login reaches a visitor's other tab", async () => {
  const browsing = await suite.newPage();
  await browsing.goto('/cart/list');
  await browsing.getByRole('link', { name: 'Login' }).waitFor();

  const other = await browsing.context().newPage();
  await logInByForm(other, await suite.api.makeShopper());
  await browsing.getByRole('button', { name: 'Account menu' }).waitFor();
  expect(await tokenOf(browsing)).toBe(await tokenOf(other));
});

test('once every tab has closed, the next one is a visitor', async () => {
  const first = await suite.newPage();
  await logInByForm(first, await suite.api.makeShopper());
  await first.close();

  const next = await first.context().newPage();
  await next.goto('/users/profile');
  await next.waitForURL('**/users/login');
  expect(await tokenOf(next)).toBeNull();
});
