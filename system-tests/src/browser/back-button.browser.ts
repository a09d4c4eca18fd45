import { browserSuite } from '../testing/browser-suite';
import { logInByForm, logOutByMenu } from '../testing/chromium';

const suite = browserSuite();
const LISTING = '/products/fashion?option=Size%3AL&sort=price-desc';
const size = (Size, price) => ({ options: { Size }, price, quantity: 9 });
let kurta;

beforeAll(async () => {
  const variants = [size('S', 500), size('L', 1500)];
  kurta = await suite.api.makeProduct({ price: undefined, quantity: undefined, variants });
});

/** By keyboard, since the shell ignores a quick second click on another control at the same spot. */
const press = (page, name, role = 'button') =>
  page.getByRole(role, { name, exact: true }).first().press('Enter');
const back = (page) => page.evaluate(() => history.back());
const see = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();
const reach = (page, path) => page.waitForURL(suite.shop.url + path);
const overlayEntries = (page, count) =>
  page.waitForFunction((wanted) => history.state.overlays === wanted, count);

async function open(page, name, count = 1) {
  await press(page, name);
  await page
    .getByRole('dialog')
    .nth(count - 1)
    .waitFor();
  await overlayEntries(page, count);
}

async function expectClosed(page) {
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await overlayEntries(page, 0);
}

/** A phone, on which the cart was opened first and then a listing. */
async function browsing(account?) {
  const page = await suite.newPage({ viewport: { width: 390, height: 800 } });
  if (account) await logInByForm(page, account);
  await page.goto('/cart/list', { waitUntil: 'networkidle' });
  await press(page, 'Continue Shopping', 'link');
  await see(page, 'Fashion');
  return page;
}

test.each(['Filters', 'Add To Cart', 'Categories menu', 'Account menu'])(
  'Back closes what %s opens, and closing it in any way leaves no entry behind',
  async (opener) => {
    const page = await browsing(await suite.api.makeShopper());
    for (const close of [back, () => page.keyboard.press('Escape'), () => page.reload()]) {
      await open(page, opener);
      await close(page);
      await expectClosed(page);
      await see(page, 'Fashion');
    }
    await page.evaluate(() => history.forward());
    await page.waitForLoadState('networkidle');
    await overlayEntries(page, 0);
    await back(page);
    await reach(page, '/cart/list');
  },
);

test('Back closes a dialog before the drawer under it', async () => {
  const page = await browsing(await suite.api.makeShopper());
  await open(page, 'Account menu');
  await open(page, 'Logout', 2);
  await back(page);
  await page.getByRole('dialog', { name: 'Logout?' }).waitFor({ state: 'detached' });
  expect(await page.getByRole('dialog', { name: 'Your Account' }).isVisible()).toBe(true);
  await back(page);
  await expectClosed(page);
  await see(page, 'Fashion');
});

test('a page opened from a drawer is one step from the page before it, in both directions', async () => {
  const page = await browsing();
  await open(page, 'Categories menu');
  await page.getByRole('dialog').getByRole('link', { name: 'Electronics' }).press('Enter');
  await see(page, 'Electronics');
  await back(page);
  await see(page, 'Fashion');
  await page.evaluate(() => history.forward());
  await see(page, 'Electronics');
  await page.evaluate(() => history.go(-2));
  await reach(page, '/cart/list');
});

test('a guest goes back from the login form to the listing or the cart', async () => {
  const page = await suite.newPage();
  await page.goto('/', { waitUntil: 'networkidle' });
  await press(page, 'Browse as guest', 'link');
  await press(page, 'Add To Wishlist');
  await see(page, 'Welcome Back!');
  await back(page);
  await see(page, 'Fashion');

  await open(page, 'Add To Cart');
  await page.getByRole('radio', { name: 'L' }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Add To Cart' }).press('Enter');
  await press(page, 'Cart, 1 item', 'link');
  await page.locator('main :is(a, button)', { hasText: 'Checkout' }).press('Enter');
  await see(page, 'Welcome Back!');
  await back(page);
  await reach(page, '/cart/list');
  await back(page);
  await see(page, 'Fashion');
});

test('Back stays at the login form when the visit began at the landing page, and after a logout', async () => {
  const arriving = await suite.newPage();
  await arriving.goto('/');
  await arriving.waitForFunction(() => history.state.idx === 1);
  const leaving = await browsing(await suite.api.makeShopper());
  await logOutByMenu(leaving);
  await reach(leaving, '/');
  await overlayEntries(leaving, 0);
  for (const page of [arriving, leaving]) {
    for (let presses = 0; presses < 2; presses++) {
      const key = await page.evaluate(() => history.state.key);
      await back(page);
      await page.waitForFunction((old) => history.state.key !== old, key);
      await see(page, 'Welcome Back!');
      await page.waitForFunction(() => history.state.usr?.visitStart);
    }
  }
});

test("'Back to Fashion' and Login keep the filters", async () => {
  const { email, password } = await suite.api.makeShopper();
  const page = await suite.newPage();
  await page.goto(LISTING, { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: kurta.title }).press('Enter');
  await see(page, kurta.title);
  await page.reload({ waitUntil: 'networkidle' });
  await press(page, 'Back to Fashion', 'link');
  await reach(page, LISTING);

  await press(page, 'Login', 'link');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, 'Login');
  await page.getByRole('button', { name: 'Account menu' }).waitFor();
  await reach(page, LISTING);
});
