import { orderReference } from '@haat/shared-contracts/orders/reference';
import { orderPath, PATHS } from '@haat/shared-contracts/paths';
import { browserSuite } from '../testing/browser-suite';
import { logInByForm } from '../testing/chromium';
import { activate, expectTabToStayInside, seeFocusOn, tabTo, typeAndSubmit } from '../testing/keyboard';

const suite = browserSuite();

const button = (within, name, state = {}) => within.getByRole('button', { name, exact: true, ...state });
const seeInTimeline = (page, text) =>
  page.getByRole('region', { name: 'Timeline' }).getByText(text, { exact: true }).waitFor();

async function openAs(person, path) {
  const page = await suite.newPage();
  await logInByForm(page, person);
  await page.goto(path);
  return page;
}

async function placeOrder() {
  const product = await suite.api.makeProduct();
  const buyer = await suite.api.makeShopper();
  const products = [{ product: product._id, count: 2 }];
  const order = await suite.api.call(buyer, 'POST', '/api/orders/place', { products });
  return { product, buyer, order };
}

describe('by keyboard alone, a super admin', () => {
  test('takes an order to delivery, records a return and saves its receipt', async () => {
    const { product, order } = await placeOrder();
    const page = await openAs(suite.shop.superAdmin, PATHS.manageOrders);
    await activate(page.getByRole('link', { name: orderReference(order._id), exact: true }));

    await typeAndSubmit(page, { Courier: 'India Post', 'Tracking Number': 'EE123456789IN' });
    await seeInTimeline(page, 'India Post, EE123456789IN');
    for (const status of ['Dispatched', 'Delivered']) {
      await tabTo(page.getByLabel('Order Status', { exact: true }), 'Shift+Tab');
      await page.keyboard.type(status);
      await activate(button(page, 'Update', { disabled: false }));
      if (status === 'Delivered') await activate(button(page, 'Mark as Delivered'));
      await seeInTimeline(page, status);
    }

    await activate(button(page, 'Record a Return'));
    await typeAndSubmit(page, { [product.title]: '1' });
    await seeInTimeline(page, 'Return Recorded');
    await seeFocusOn(button(page, 'Record a Return'));

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      activate(button(page, /^Download PDF of Receipt/)),
    ]);
    expect(download.suggestedFilename()).toMatch(/\.pdf$/);
  });

  test('saves a section of the settings, and finds that in the audit log', async () => {
    const page = await openAs(suite.shop.superAdmin, PATHS.settings);
    await tabTo(page.getByLabel('Shop Name'));
    await page.keyboard.type('Meera Stores');
    await activate(button(page, 'Save Name and Logo'));
    await page.getByText('Saved. Open tabs').waitFor();

    await page.goto(PATHS.audit);
    await typeAndSubmit(page, { 'Search by person, action or ID': 'logo' });
    await page.getByText('Matching Entries : 1').waitFor();
    expect(await page.getByRole('main').textContent()).toContain('Meera Stores');
  });

  test("changes the dashboard's period", async () => {
    const page = await openAs(suite.shop.superAdmin, PATHS.dashboard);
    await activate(button(page, '7 days'));
    await seeFocusOn(button(page, '7 days', { pressed: true }));
    expect(new URL(page.url()).search).toBe('?days=7');
  });
});

describe('by keyboard alone, a buyer', () => {
  test('cancels an order, through a dialog that keeps the focus and gives it back', async () => {
    const { buyer, order } = await placeOrder();
    const page = await openAs(buyer, orderPath(order._id));
    const dialog = page.getByRole('dialog', { name: 'Cancel this order?' });
    await activate(button(page, 'Cancel Order'));
    await expectTabToStayInside(dialog);
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'detached' });
    await seeFocusOn(button(page, 'Cancel Order'));

    await page.keyboard.press('Enter');
    await activate(button(dialog, 'Yes, Cancel'));
    await seeInTimeline(page, 'Cancelled');
  });

  test('picks a size from a card, in a dialog that keeps the focus and gives it back', async () => {
    const size = (Size, price) => ({ options: { Size }, price, quantity: 3 });
    const variants = [size('S', 1000), size('M', 1200)];
    const { title } = await suite.api.makeProduct({ price: undefined, quantity: undefined, variants });
    const page = await suite.newPage();
    const opener = button(page.getByRole('listitem').filter({ hasText: title }), 'Add To Cart');
    const picker = page.getByRole('dialog', { name: title });
    await page.goto('/');
    await activate(page.getByRole('link', { name: 'Browse as guest' }));
    await activate(opener);

    await tabTo(picker.getByRole('radio', { name: 'S', exact: true }));
    await page.keyboard.press('ArrowRight');
    await seeFocusOn(picker.getByRole('radio', { name: 'M', exact: true, checked: true }));
    await expectTabToStayInside(picker);
    await activate(button(picker, 'Add To Cart'));
    await seeFocusOn(opener);

    await tabTo(page.getByRole('link', { name: 'Cart, 1 item' }), 'Shift+Tab');
    await page.keyboard.press('Enter');
    await page.waitForURL(`**${PATHS.cart}`);
    await page.getByRole('main').getByText('₹1,200.00').first().waitFor();
  });
});
