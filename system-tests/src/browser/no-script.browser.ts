import { browserSuite } from '../testing/browser-suite';

const suite = browserSuite();

test('before any script has run, a visitor searches from the home page and opens a product', async () => {
  await suite.api.makeProduct({ title: 'Ikat Stole' });
  const visitor = await suite.newPage({ javaScriptEnabled: false });
  await visitor.goto('/');
  await visitor.getByRole('list', { name: 'New Arrivals' }).getByText('Ikat Stole').waitFor();
  await visitor.getByLabel('Search the shop').fill('stole');
  await visitor.keyboard.press('Enter');
  await visitor.getByText('Showing 1 result').waitFor();
  await visitor.getByText('Ikat Stole').click();
  await visitor.getByRole('heading', { level: 1, name: 'Ikat Stole' }).waitFor();
  expect(new URL(visitor.url()).pathname).toBe('/products/ikat-stole');
});
