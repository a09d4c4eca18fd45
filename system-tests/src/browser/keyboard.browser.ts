import { browserSuite } from '../testing/browser-suite';
import { logInByForm } from '../testing/chromium';
import { activate, expectTabToStayInside, typeAndSubmit } from '../testing/keyboard';
import { ADDRESS, newPerson } from '@haat/cypress/sample-data';

const suite = browserSuite();

test.each([390, 1280])(
  'the whole purchase works by keyboard alone at %d px, with a clean console',
  async (width) => {
    const product = await suite.api.makeProduct();
    const person = newPerson();
    const page = await suite.newPage({ viewport: { width, height: 800 } });
    const complaints = [];
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    const link = (name) => page.getByRole('link', { name });
    const button = (name) => page.getByRole('button', { name, exact: true });
    const heading = (name) => page.getByRole('heading', { name, level: 1 }).waitFor();

    await page.goto('/');
    await activate(link('Browse as guest'));
    await heading('Fashion');
    await activate(link(product.title));
    await heading(product.title);
    await activate(button('Add To Cart'));
    await activate(link('Cart, 1 item'));
    await activate(page.locator('main :is(a, button)', { hasText: 'Checkout' }));

    await activate(link('Register New'));
    await heading('Register Here!');
    await typeAndSubmit(page, { Username: person.username, Email: person.email, Password: person.password });
    await heading('Welcome Back!');
    await typeAndSubmit(page, { Password: person.password });

    await activate(page.locator('main a[href^="/users/add-shipping-address"]'));
    const { mobile, flat, landmark, street, city, state, country, pinCode } = ADDRESS;
    const place = { Street: street, City: city, State: state, Country: country, 'Pin Code': pinCode };
    await typeAndSubmit(page, { Mobile: mobile, Flat: flat, Landmark: landmark, ...place });
    await page.getByText(flat).waitFor();
    await activate(button('Place Order'));
    await heading('Order Placed Successfully!');

    const orders = await suite.api.call(await suite.api.logIn(person), 'GET', '/api/orders/me');
    expect(orders.map((order) => order.products[0].title)).toEqual([product.title]);
    expect(complaints).toEqual([]);
  },
);

test('a confirm dialog keeps the focus while it is open', async () => {
  const page = await suite.newPage();
  await logInByForm(page, await suite.api.makeShopper());
  await page.goto('/users/profile');
  await activate(page.getByRole('button', { name: 'Delete Address' }));
  await expectTabToStayInside(page.getByRole('dialog'));
});

test('a drawer keeps the focus while it is open, and gives it back', async () => {
  const page = await suite.newPage({ viewport: { width: 390, height: 800 } });
  await page.goto('/cart/list');
  const opener = page.getByRole('button', { name: 'Categories menu' });
  await activate(opener);
  await expectTabToStayInside(page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await opener.evaluate((element) => element === document.activeElement)).toBe(true);
});
