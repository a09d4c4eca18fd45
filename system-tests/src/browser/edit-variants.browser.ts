import { editProductPath, PATHS } from '@haat/shared-contracts/paths';
import { browserSuite } from '../testing/browser-suite';
import { logInByForm } from '../testing/chromium';

const suite = browserSuite();
const size = (Size, fields = {}) => ({ options: { Size }, price: 500, quantity: 10, ...fields });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const asOwner = async (method, url, body?) =>
  suite.api.call(await suite.api.logIn(suite.shop.superAdmin), method, url, body);

async function buy(product, count) {
  const products = [{ product: product._id, variant: product.variants[0]._id, count }];
  return suite.api.call(await suite.api.makeShopper(), 'POST', '/api/orders/place', { products });
}

async function openAdmin(width, path) {
  const page = await suite.newPage({ viewport: { width, height: 900 } });
  await logInByForm(page, suite.shop.superAdmin);
  await page.goto(path);
  return page;
}

describe.each([390, 1280])('at %d px', (width) => {
  test('a size that is removed and typed again keeps its SKU and price, and a sale, through a reload', async () => {
    const shirt = await suite.api.makeProduct({
      variants: [size('S', { sku: `S-${width}`, price: 450 }), size('M')],
    });
    const page = await openAdmin(width, `${PATHS.manageProducts}?sort=oldest`);
    await press(page, `Edit ${shirt.title}`);
    await press(page, 'Remove S');
    await press(page.getByRole('dialog'), 'Remove');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await page.getByLabel('Option 1 Values').fill('S');
    await page.keyboard.press('Enter');
    await page.getByLabel('Rename M').fill('Medium');
    await buy(shirt, 4);
    await page.reload();
    await page.getByLabel('MRP for all').fill('₹2,600');
    await press(page, 'Update Product');
    await page.waitForURL(/sort=oldest/);
    expect((await asOwner('GET', `/api/products/${shirt._id}`)).variants).toMatchObject([
      { options: { Size: 'Medium' }, quantity: 10, mrp: 2600 },
      { options: { Size: 'S' }, quantity: 6, mrp: 2600, sku: `S-${width}`, price: 450 },
    ]);
  });

  test('the merchant places the pieces of an order from before the product had sizes', async () => {
    const kurta = await suite.api.makeProduct();
    const order = await buy(kurta, 5);
    await asOwner('PUT', `/api/products/${kurta._id}`, { variants: [size('S'), size('M')] });
    await asOwner('POST', `/api/orders/${order._id}`, { orderStatus: 'Cancelled' });
    const page = await openAdmin(width, editProductPath(kurta._id));
    await press(page, 'Place Stock');
    await page.getByLabel('Add to M').fill('5');
    await page.keyboard.press('Enter');
    await page.getByText('The stock has been updated').waitFor();
    expect((await asOwner('GET', `/api/products/${kurta._id}`)).variants).toMatchObject([
      { quantity: 10 },
      { quantity: 15 },
    ]);
  });
});
