import { browserSuite } from '../testing/browser-suite';
import { logInByForm, logOutByMenu } from '../testing/chromium';
import { newPerson } from '@haat/cypress/sample-data';

const suite = browserSuite();
const NEW_PASSWORD = 'N3w!secret';

const press = (page, name: string) => page.getByRole('button', { name, exact: true }).click();
const draftsOf = (page) =>
  page.evaluate(() => Object.keys(sessionStorage).filter((key) => key.startsWith('haat:draft:')));

async function typePassword(page, password: string, button: string) {
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, button);
}

test("a super admin's reset link works in a logged-in browser, once", async () => {
  const shopper = await suite.api.makeShopper();
  const [admin, page] = [await suite.newPage(), await suite.newPage()];
  await logInByForm(admin, suite.shop.superAdmin);
  await admin.goto(`/users/edit/${shopper.user._id}`);
  await press(admin, 'Make Reset Link');
  const link = await admin.getByLabel('Reset Link').inputValue();

  await logInByForm(page, shopper);
  await page.goto(link);
  await page.getByLabel('New Password', { exact: true }).fill(NEW_PASSWORD);
  await page.getByLabel('Confirm Password', { exact: true }).fill(NEW_PASSWORD);
  await press(page, 'Reset Password');
  await page.waitForURL('**/users/login');
  expect(await page.getByLabel('Email').inputValue()).toBe(shopper.email);
  await typePassword(page, NEW_PASSWORD, 'Login');
  await page.waitForURL('**/products/fashion');

  await page.goto(link);
  await page.getByRole('link', { name: 'Ask for a New Link' }).click();
  await page.getByText('This shop does not send mail').waitFor();
});

test('a session that ends under a filled form returns to it, and a logout drops it in every tab', async () => {
  const shopper = await suite.api.makeShopper();
  const page = await suite.newPage();
  await logInByForm(page, shopper);
  const address = await suite.api.call<{ _id: string }>(shopper, 'GET', '/api/addresses/me');
  const form = `/users/edit-shipping-address/${address._id}`;
  await page.goto(form);
  await page.getByLabel('Landmark').fill('By the new well');
  await suite.api.call(shopper, 'POST', '/api/users/change-password', { password: NEW_PASSWORD });
  await press(page, 'Update Address');
  await page.getByLabel('Email').fill(`${shopper.email} `);
  await typePassword(page, NEW_PASSWORD, 'Login');
  await page.waitForURL(`**${form}`);
  expect(await page.getByLabel('Landmark').inputValue()).toBe('By the new well');

  const other = await page.context().newPage();
  await other.goto('/users/profile');
  await logOutByMenu(other);
  await page.waitForURL('**/users/login');
  expect(await draftsOf(page)).toEqual([]);
});

test('a registration whose reply was lost succeeds at the second press', async () => {
  const { email, password } = newPerson();
  const page = await suite.newPage();
  await page.route('**/api/users/register', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto('/users/register');
  await page.getByLabel('Username').fill('Asha Rao ');
  await page.getByLabel('Email').fill(`${email} `);
  await typePassword(page, password, 'Register');
  await page.getByText('The shop cannot be reached').waitFor();
  await press(page, 'Register');
  await page.waitForURL('**/users/login');
  expect((await suite.api.logIn({ email, password })).user.username).toBe('Asha Rao');
});
