/** It needs an empty shop of its own, which a Cypress spec does not get. */

import { browserSuite } from '../testing/browser-suite';
import { logInByForm } from '../testing/chromium';

const suite = browserSuite();
const SHOPIFY_FILE = [
  'Handle,Title,Body (HTML),Vendor,Type,Tags,Variant Price,Variant Inventory Qty',
  'ikat-stole,Ikat Stole,<p>Hand woven.</p>,Loom,Stoles,"Fabric:Cotton, Festive",900,5',
].join('\n');

test('from an empty shop, through the guide and a Shopify file, to an order that keeps its campaign', async () => {
  const page = await suite.newPage();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const step = (name: string) =>
    page.getByRole('navigation', { name: 'Steps' }).getByRole('link', { name }).click();
  await logInByForm(page, suite.shop.superAdmin);
  await page.getByRole('link', { name: 'Open the Guide' }).click();
  await page.getByText('9 of 9 left').waitFor();
  await page.getByLabel('Legal Name').fill('Loom Traders');
  await press('Save Seller Details');
  // A seller without a GSTIN has no tax to set.
  await page.getByText('7 of 8 left').waitFor();
  await step('Look');
  await page.getByLabel('Brand Colour').fill('#7a1f3d');
  await press('Save Look');
  await page.getByText('6 of 8 left').waitFor();
  await step('Goods');
  await page.getByRole('link', { name: 'Import Products' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'products_export.csv', mimeType: 'text/csv', buffer: Buffer.from(SHOPIFY_FILE) });
  await page.getByLabel('Default Category').selectOption('Fashion');
  await press('Update Preview');
  await press('Import 1 Product');
  await page.getByRole('link', { name: /Manage Products/ }).waitFor();

  const visitor = await suite.newPage({ javaScriptEnabled: false });
  await visitor.goto('/');
  await visitor.getByRole('list', { name: 'New Arrivals' }).getByText('Ikat Stole').waitFor();
  await visitor.getByLabel('Search the shop').fill('stole');
  await visitor.keyboard.press('Enter');
  await visitor.getByText('Showing 1 result').waitFor();
  await visitor.goto('/search?tag=fabric:cotton');
  await visitor.getByText('1 product').waitFor();

  const buyer = await suite.newPage();
  await logInByForm(buyer, await suite.api.makeShopper());
  await buyer.goto('/products/ikat-stole?utm_source=insta&utm_campaign=launch');
  await buyer.getByRole('button', { name: 'Add To Cart' }).click();
  await buyer.getByRole('link', { name: 'View Cart' }).click();
  await buyer.getByRole('heading', { name: 'Your Cart' }).waitFor();
  await buyer.goto('/cart/checkout');
  await buyer.getByRole('button', { name: 'Place Order' }).click();
  await buyer.waitForURL('**/orders/details*');

  await page.goto('/orders/admin');
  await page.locator('[data-label="Order ID"] a').click();
  expect(await page.getByRole('region', { name: 'Came From' }).innerText()).toMatch(/insta.*launch/s);
});
