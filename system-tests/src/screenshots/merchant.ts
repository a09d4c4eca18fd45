import { execFileSync } from 'node:child_process';
import { editProductPath, manageOrderPath, PATHS } from '@haat/shared-contracts/paths';
import type { Browser, Locator, Page } from 'playwright-core';
import sharp from 'sharp';
import { logInByForm, openBrowser } from '../testing/chromium';
import { shopApi } from '../testing/shop-api';
import type { RunningShop } from '../testing/shop-process';
import { save, shootSpan } from './pictures';

/** So tall that nothing scrolls, and the top bar covers nothing. */
const WINDOW = { width: 1200, height: 3000 };

const SELLER = {
  legalName: 'Demo Traders',
  address: '7, Demo Market, Chickpet\nBengaluru 560053',
  stateCode: '29',
  gstin: '29AAAAA0000A1ZY',
};

/** Two new products, and a new price for the demo's teapot. */
const SHEET = `SKU,Title,Brand,Category,Sub-category,Size,Price,Stock
KURTA-M,Block Print Kurta,Sootvana,Fashion,Men's Wear,M,899,12
KURTA-L,Block Print Kurta,Sootvana,Fashion,Men's Wear,L,899,8
KETTLE-15,Steel Kettle 1.5 L,Chulha,Household,Kitchen & Dining,,"₹1,299",40
KIT-101,,,,,,849,
`;

interface Trade {
  productId: string;
  orderId: string;
  invoice: Buffer;
}

/** Gives the demo shop a GSTIN and dispatches an order, so that there is a tax invoice to show. */
async function trade(shop: RunningShop): Promise<Trade> {
  const { call, logIn } = shopApi(shop);
  const owner = await logIn(shop.superAdmin);
  async function firstId(url: string): Promise<string> {
    const [first] = await call<{ _id: string }[]>(owner, 'GET', url);
    if (!first) throw new Error(`The demo shop has nothing at ${url}.`);
    return first._id;
  }

  await call(owner, 'PUT', '/api/settings/seller', SELLER);
  await call(owner, 'PUT', '/api/settings/cod', {
    pinCodes: '560, 570, 600001',
    largestOrder: 20_000,
    openOrderCap: 3,
  });
  const productId = await firstId('/api/manage/products?q=Court+Training+Shoes');
  const orderId = await firstId('/api/orders/all?status=Processing');
  await call(owner, 'POST', `/api/orders/${orderId}`, {
    orderStatus: 'Dispatched',
    courier: 'India Post',
    trackingNumber: 'EK123456785IN',
  });
  const reply = await fetch(new URL(`/api/orders/${orderId}/invoice`, shop.url), {
    headers: { 'x-auth-token': owner.token },
  });
  if (!reply.ok) throw new Error(`The invoice got ${reply.status}: ${await reply.text()}`);
  return { productId, orderId, invoice: Buffer.from(await reply.arrayBuffer()) };
}

async function drawScreens(page: Page, { productId, orderId }: Trade): Promise<void> {
  const panel = (name: string): Locator => page.getByRole('region', { name, exact: true });
  const top = page.locator('body');

  await page.goto(`${PATHS.settings}?tab=Tax`);
  await save('settings', await shootSpan(page.getByRole('navigation', { name: 'Settings' }), panel('Tax')));

  await page.goto(editProductPath(productId));
  const options = page.getByRole('heading', { name: 'Sizes, colours and other options' });
  await save('variants', await shootSpan(options, page.getByRole('group', { name: 'Teal / UK 10' })));

  await page.goto(PATHS.importProducts);
  await page
    .getByLabel('Spreadsheet', { exact: true })
    .setInputFiles({ name: 'new-stock.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
  await save('import', await shootSpan(top, page.getByRole('table', { name: 'Products to change' })));

  await page.goto(manageOrderPath(orderId));
  await page.getByRole('button', { name: 'Download PDF of Tax Invoice' }).waitFor();
  await page.getByRole('button', { name: 'Block Buyer' }).waitFor();
  await save('order', await shootSpan(top, panel('Documents')));

  await page.goto(PATHS.dashboard);
  await save('dashboard', await shootSpan(top, panel('Best Sellers')));
}

/** The first page down to its signature, without the blank paper and the footer. */
async function drawInvoice(pdf: Buffer): Promise<void> {
  const page = execFileSync('pdftoppm', ['-png', '-singlefile', '-r', '120', '-H', '1200', '-'], {
    input: pdf,
  });
  await save(
    'invoice',
    await sharp(page)
      .trim()
      .extend({ top: 48, right: 48, bottom: 48, left: 48, background: '#fff' })
      .png()
      .toBuffer(),
  );
}

export async function drawMerchantManual(browser: Browser, shop: RunningShop): Promise<void> {
  const traded = await trade(shop);
  const options = { viewport: WINDOW, locale: 'en-IN', timezoneId: 'Asia/Kolkata' };
  const page = await (await openBrowser(browser, shop.url, options)).newPage();
  await logInByForm(page, shop.superAdmin);
  await drawScreens(page, traded);
  await drawInvoice(traded.invoice);
}
