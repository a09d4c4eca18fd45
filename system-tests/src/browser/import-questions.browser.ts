import { PATHS } from '@haat/shared-contracts/paths';
import { browserSuite } from '../testing/browser-suite';
import { logInByForm } from '../testing/chromium';

const suite = browserSuite();

test.each([390, 1280])(
  'at %d px, the answers to an import’s questions carry over to a mended file',
  async (width) => {
    const sku = `K-${width}`;
    const kettle = await suite.api.makeProduct({ title: `Steel Kettle ${width}`, sku, price: 1299 });
    const page = await suite.newPage({ viewport: { width, height: 900 } });
    await logInByForm(page, suite.shop.superAdmin);
    await page.goto(PATHS.importProducts);
    async function choose(price: string) {
      const rows = [
        'SKU,Title,Price,Selling Price,Godown',
        `${sku},Plastic Mug,60,105,A`,
        `B-${width},Jute Bag,500,${price},B`,
      ];
      const file = { name: 'goods.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) };
      await page.getByLabel('Spreadsheet', { exact: true }).setInputFiles(file);
    }

    await choose('on request');
    await page.getByLabel('Price', { exact: true }).selectOption('Selling Price');
    await page.getByLabel("The File's Prices").selectOption('Include tax');
    await page.getByLabel('Default Category').selectOption('Fashion');
    await page.getByLabel('Default Stock').fill('2,600');
    await page.getByRole('button', { name: 'Update Preview' }).click();
    await page.getByText('"on request" is not a number').waitFor();

    await page.getByRole('link', { name: 'Choose Another File' }).click();
    await choose('999');
    await page.getByText('₹951.43, 2,600 in stock').waitFor();
    await page.getByRole('button', { name: 'Import 2 Products' }).click();
    await page.getByText('1 product added, 1 changed').waitFor();
    expect(await suite.api.call(null, 'GET', `/api/products/${kettle._id}`)).toMatchObject({
      title: 'Plastic Mug',
      price: 100,
    });
  },
);
